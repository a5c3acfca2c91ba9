import { chardet } from 'jschardet';
import { expect, test } from 'vitest';
import { ENCODINGS, likeliest } from './encodings';

const OPTIONS = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, ignoreThreshold: true };

function read(text: string, label: string, languages = ['en-US']) {
  const letters = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Uint8Array.from(text, (letter) => letters.indexOf(letter));
  const found = likeliest(chardet.detectAll(bytes, OPTIONS), bytes, languages)!;
  return { text: new TextDecoder(found.label).decode(bytes), guessed: found.guessed };
}

test.for([
  ['windows-1250', 'Dziękujemy za zamówienie. Przesyłka zostanie wysłana w środę z Łodzi.'],
  ['windows-1251', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
  ['windows-1253', 'Ευχαριστούμε για την παραγγελία σας.'],
  ['windows-1254', 'Siparişiniz için teşekkürler. Paketiniz çarşamba günü yola çıkacak, sağlıkla kullanın.'],
  ['windows-1255', 'תודה על ההזמנה. החבילה תישלח ביום רביעי.'],
  ['windows-1256', 'شكرا على طلبك. سيتم إرسال الطرد يوم الأربعاء.'],
  ['windows-874', 'ขอบคุณสำหรับการสั่งซื้อ เราจะจัดส่งพัสดุในวันพุธ'],
  ['koi8-r', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
  ['ibm866', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
])('a sentence in %s is read on an English system', ([label, text]) => {
  expect(read(text, label)).toEqual({ text, guessed: false });
});

test.for([
  ['windows-1252', 'Item,Price\r\nTea,£3.50\r\nCake,£4.00'],
  ['windows-1252', 'Perché la città è così cara?'],
  ['windows-1252', 'Nous avons reçu votre commande. Elle sera expédiée dès mercredi à Genève.'],
  ['windows-1250', 'Děkujeme za objednávku. Zboží odešleme příští středu z Plzně.'],
  ['windows-1257', 'Dėkojame už užsakymą. Siuntą išsiųsime trečiadienį.'],
])('a close call in %s is read, and is told: %s', ([label, text]) => {
  expect(read(text, label, ['c'])).toEqual({ text, guessed: true });
});

test('letters that come after what the detector scores are a guess, and plain ASCII never is', () => {
  const rows = 'John Smith,12\r\n'.repeat(2000);
  expect(read(`${rows}Иван,3`, 'windows-1251').guessed).toBe(true);
  expect(read(rows, 'windows-1252').guessed).toBe(false);
});

test('text in which no language is recognised is a guess, even without a rival', () => {
  // Katakana alone, in EUC-JP, which the detector rules out for having too few kinds of first byte.
  const bytes = Buffer.from('a5d0a5ec3b310aa5eaa5a8a5b8a5e53b320aa5aea5eca5b9a5f33b330a', 'hex');
  expect(likeliest(chardet.detectAll(bytes, OPTIONS), bytes, ['ja'])?.guessed).toBe(true);
});

test.for([
  ['windows-1250', 'Łukasz Dąbrowski'],
  ['windows-1251', 'Иван'],
  ['windows-1254', 'Ayşe Yılmaz'],
  ['macintosh', 'Zoë'],
])('English with one name in %s is a guess', ([label, name]) => {
  const english = 'Thank you for your order. The parcel will be sent on Wednesday to your address. ';
  expect(read(english.repeat(5) + name, label).guessed).toBe(true);
});
