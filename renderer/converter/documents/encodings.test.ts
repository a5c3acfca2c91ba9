import { expect, test, vi } from 'vitest';
import { encodingOf } from './encodings';

vi.mock('../vendor', () => ({ loadJschardet: () => import('jschardet') }));

async function read(text: string, label: string) {
  const letters = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Uint8Array.from(text, (letter) => letters.indexOf(letter));
  const found = (await encodingOf(bytes))!;
  return { text: new TextDecoder(found.label).decode(bytes), guessed: found.guessed };
}

const ENGLISH =
  'Thank you for your order. The parcel will be sent on Wednesday to the address that you gave. ';

test.for([
  ['windows-874', 'ขอบคุณสำหรับการสั่งซื้อ เราจะจัดส่งพัสดุในวันพุธ'],
  ['windows-1250', 'Dziękujemy za zamówienie. Przesyłka zostanie wysłana w środę z Łodzi.'],
  ['windows-1250', 'Děkujeme za objednávku. Zboží odešleme příští středu z Plzně.'],
  ['windows-1251', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
  ['windows-1252', 'Nous avons reçu votre commande. Elle sera expédiée dès mercredi à Genève.'],
  ['windows-1253', 'Ευχαριστούμε για την παραγγελία σας.'],
  ['windows-1254', 'Siparişiniz için teşekkürler. Paketiniz çarşamba günü yola çıkacak, sağlıkla kullanın.'],
  ['windows-1255', 'תודה על ההזמנה. החבילה תישלח ביום רביעי.'],
  ['windows-1256', 'شكرا على طلبك. سيتم إرسال الطرد يوم الأربعاء.'],
  ['windows-1257', 'Dėkojame už užsakymą. Siuntą išsiųsime trečiadienį.'],
  ['koi8-r', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
  ['ibm866', 'Спасибо за заказ. Посылка будет отправлена в среду.'],
  ['macintosh', 'Nous avons reçu votre commande. Elle sera expédiée dès mercredi à Genève.'],
])('a sentence in %s is read', async ([label, text]) => {
  expect((await read(text, label)).text).toBe(text);
});

test.for([
  ['windows-1252', 'Item,Price\r\nTea,£3.50\r\nCake,£4.00'],
  ['windows-1252', 'Perché la città è così cara?'],
  ['windows-1254', `${ENGLISH.repeat(5)}Ayşe Yılmaz`],
  ['windows-1251', `${ENGLISH.repeat(300)}Иван`],
])('too few letters of %s to go by make a guess (%#)', async ([label, text]) => {
  expect((await read(text, label)).guessed).toBe(true);
});

test('a clear case is no guess', async () => {
  expect((await read('Спасибо за заказ. Посылка будет отправлена в среду.', 'koi8-r')).guessed).toBe(false);
  for (const text of [ENGLISH, `${ENGLISH}Zoë`, 'BMI,Größe'])
    expect(await encodingOf(new TextEncoder().encode(text))).toEqual({ label: 'utf-8', guessed: false });
});
