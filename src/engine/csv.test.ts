import { expect, it } from 'vitest';
import { readCsv, writeCsv } from './csv.ts';
import { decodeFile } from './source-file.ts';

const read = (text) => readCsv(decodeFile('a.csv', new TextEncoder().encode(text)));

it.each([',', ';', '\t'])('rows read the same with separator %j, a BOM, CRLF, padding and empty rows', (separator) => {
  expect(read('\ufeffa, b ,c,\r\n,,,\r\n"two\r\nlines",e,f,\r\ng,h,,'.replaceAll(',', separator))).toEqual([
    { line: 1, cells: ['a', 'b', 'c'] },
    { line: 3, cells: ['two\nlines', 'e', 'f'] },
    { line: 5, cells: ['g', 'h'] },
  ]);
});

it('a title and a note do not hide the separator of a short file', () => {
  expect(read('My cards\nDraft two\nid;strength\nwolf;3').at(-1).cells).toEqual(['wolf', '3']);
});

it('a million empty rows at the end do not count towards the limit on characters', () => {
  expect(read(`a,b\r\n${',,,,,,\r\n'.repeat(1e6)}`)).toEqual([{ line: 1, cells: ['a', 'b'] }]);
  expect(read('a'.repeat(4e6))).toHaveLength(1);
  expect(() => read('a'.repeat(4e6 + 1))).toThrow('a.csv: The file has more than 4,000,000 characters.');
});

it('an unclosed quote is reported with its line', () => {
  expect(() => read('a,b\nc,"d\ne,f')).toThrow('a.csv:2: A quoted cell does not end properly.');
});

it('a file that is not UTF-8 is refused with the mend', () => {
  expect(() => decodeFile('a.csv', Uint8Array.of(0x43, 0x61, 0x66, 0xe9))).toThrow('Save it again as UTF-8');
});

it('text that a spreadsheet would run stays text, and reads back the same', () => {
  const text = writeCsv([['=1+1', '-3', '@x', 'plain']]);
  expect(text).toBe(`"'=1+1",-3,"'@x",plain\n`);
  expect(read(text)[0].cells).toEqual(['=1+1', '-3', '@x', 'plain']);
});
