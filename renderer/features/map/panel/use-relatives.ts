import { useEffect, useState } from 'react';
import type { Relative } from '../../../../preload/contract/map';
import { libraryApi } from '../../../app/outline-store';
import { mapLibraryApi } from '../map-store';

export function useRelatives(file: string): Relative[] {
  const [relatives, setRelatives] = useState<Relative[]>([]);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const now = await mapLibraryApi.relatives({ file });
      setRelatives((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    void load();
    return libraryApi.on('listChanged', () => void load());
  }, [file]);
  return relatives;
}
