import { buildDocx, buildXlsx, buildZip } from '@gleaner/testing';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { officeKind, readDocument } from '../src/documents/index.ts';

const docx = async (...args: Parameters<typeof buildDocx>) =>
  (await readDocument('docx', buildDocx(...args))).markdown!;
const xlsx = async (...args: Parameters<typeof buildXlsx>) =>
  (await readDocument('xlsx', buildXlsx(...args))).markdown!;
const inline = (reference: string, text: string) => `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;

test('an archive is told to be DOCX, XLSX or PPTX by its parts', () => {
  const files = [buildDocx(['a']), buildXlsx({ a: [] }), buildZip({ 'ppt/presentation.xml': '' }), Buffer.from('PK')];
  expect(files.map((file) => officeKind(file))).toEqual(['docx', 'xlsx', 'pptx', null]);
});

describe('a Word file', () => {
  test('keeps its headings, lists, tables and links', async () => {
    const file = buildDocx(
      [
        { text: 'Plan & budget', heading: 1 },
        { text: 'Grain', list: 'bullet' },
        { text: 'Sow', list: 'decimal', level: 1 },
        { text: 'Reap', list: 'decimal', level: 1 },
        { text: 'Costs', heading: 2 },
        {
          table: [
            ['Item', 'Price'],
            ['a|b', '3'],
          ],
        },
        { text: 'The source', link: 'https://example.com/a?b=1&c=2' },
      ],
      { author: 'A. Miller' },
    );
    const { markdown, ...rest } = await readDocument('docx', file);
    expect(rest).toMatchObject({ outcome: 'ok', title: 'Plan & budget', metadata: { author: 'A. Miller' } });
    expect(markdown!.split('\n\n')).toEqual([
      '# Plan & budget',
      '- Grain\n  1. Sow\n  2. Reap',
      '## Costs',
      '| Item | Price |\n| --- | --- |\n| a\\|b | 3 |',
      '[The source](https://example.com/a?b=1&c=2)',
    ]);
  });

  test("takes the author's own style for a heading if it has an outline level", async () => {
    const style = '<w:style w:type="paragraph" w:styleId="Clause"><w:pPr><w:outlineLvl w:val="2"/></w:pPr></w:style>';
    const parts = { 'word/styles.xml': `<w:styles xmlns:w="urn:w">${style}</w:styles>` };
    const xml = '<w:p><w:pPr><w:pStyle w:val="Clause"/></w:pPr><w:r><w:t>Terms</w:t></w:r></w:p>';
    expect(await docx([{ xml }], { parts })).toBe('### Terms');
  });

  const run = (text: string, properties = ''): string => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const numbered = (text: string, list: number, depth = 0, style = ''): { xml: string } => ({
    xml: `<w:p><w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>${style && `<w:pStyle w:val="${style}"/>`}</w:pPr>${run(text)}</w:p>`,
  });
  const level = (depth: number, format: string, pattern: string): string =>
    `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${pattern}"/></w:lvl>`;
  const numbering = (levels: string): Record<string, string> => ({
    'word/numbering.xml': `<w:numbering xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
      <w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>
      </w:numbering>`,
  });

  test('numbers items as Word does: on past a paragraph, and anew where a list says so', async () => {
    const body = [numbered('Sow', 1), 'Wait.', numbered('Reap', 1), 'Then:', numbered('Mill', 2), numbered('Bake', 2)];
    expect(await docx(body, { parts: numbering(level(0, 'decimal', '%1.')) })).toBe(
      '1. Sow\n\nWait.\n\n2. Reap\n\nThen:\n\n7. Mill\n8. Bake',
    );
  });

  test('gives headings the numbers that the text refers to them by', async () => {
    const body = [0, 1, 1, 0, 1].map((depth) => numbered('Terms', 1, depth, `Heading${depth + 1}`));
    const parts = numbering(level(0, 'upperRoman', 'Part %1') + level(1, 'lowerLetter', '%1(%2)'));
    expect((await docx(body, { parts })).split('\n\n')).toEqual([
      '# Part I Terms',
      '## I(a) Terms',
      '## I(b) Terms',
      '# Part II Terms',
      '## II(a) Terms',
    ]);
  });

  test('writes equations as TeX', async () => {
    const part = (name: string, text: string): string => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
    const power = `<m:oMath><m:sSup>${part('e', 'r')}${part('sup', '3')}</m:sSup></m:oMath>`;
    const root = `<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/>${part('e', 'x')}</m:rad>`;
    const sum = `<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr>${part('sub', 'i')}<m:sup/>${part('e', 'a')}</m:nary>`;
    const display = `<m:oMathPara><m:oMath><m:f>${part('num', '1')}<m:den>${root}</m:den></m:f>${sum}</m:oMath></m:oMathPara>`;
    expect(await docx([{ xml: `<w:p>${run('Cube:')}${power}</w:p><w:p>${display}</w:p>` }])).toBe(
      'Cube:$r^3$\n\n$$\n\\frac{1}{\\sqrt{x}}\\sum_ia\n$$',
    );
  });

  const control = (checked: number): string =>
    `<w:sdt><w:sdtPr><w14:checkbox xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"><w14:checked w14:val="${checked}"/></w14:checkbox></w:sdtPr><w:sdtContent>${run('?', '<w:b/>')}</w:sdtContent></w:sdt>`;
  const field = (checked: number): string =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="${checked}"/></w:checkBox></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;

  test.each([
    ['content controls', control],
    ['form fields', field],
  ])('keeps the state of checkboxes that are %s', async (_, box) => {
    const [on, off] = [box(1) + run(' Sown '), box(0) + run(' Reaped')];
    const bullet = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>';
    const read = (xml: string) => docx([{ xml }]);
    expect(await read(`<w:p>${on}</w:p><w:p>${off}</w:p>`)).toBe('- [x] Sown\n- [ ] Reaped');
    expect(await read(`<w:p>${bullet}${on}</w:p><w:p>${bullet}${off}</w:p>`)).toBe('- [x] Sown\n- [ ] Reaped');
    expect((await read(`<w:p>${on}${off}</w:p>`)).replaceAll('*', '')).toBe('☒ Sown ☐ Reaped');
    const row = `<w:tr><w:tc><w:p>${on}</w:p></w:tc><w:tc><w:p>${off}</w:p></w:tc></w:tr>`;
    expect((await read(`<w:tbl>${row}${row}</w:tbl>`)).replaceAll('*', '')).toContain('| ☒ Sown | ☐ Reaped |');
  });

  test('keeps the text of a simple field, and a word that has its pronunciation above it', async () => {
    const ruby = `<w:r><w:ruby><w:rt>${run('みなと')}</w:rt><w:rubyBase>${run('港')}</w:rubyBase></w:ruby></w:r>`;
    const xml = `<w:p>${run('図')}<w:fldSimple w:instr="SEQ Figure">${run('3')}</w:fldSimple>${ruby}</w:p>`;
    expect(await docx([{ xml }])).toBe('図3港');
  });

  test('leaves out hidden text', async () => {
    const xml = `<w:p>${run('a')}${run('b', '<w:vanish/>')}${run('c', '<w:vanish w:val="0"/>')}</w:p>`;
    expect(await docx([{ xml }])).toBe('ac');
  });

  test('keeps markup as text, and drops links that run code', async () => {
    const markdown = await docx(['# <b>*a*', { text: 'Click', link: 'javascript:alert(1)' }]);
    expect(markdown).toBe('\\# \\<b>\\*a\\*\n\nClick');
  });
});

describe('a workbook', () => {
  test('gives every sheet that holds something, with a title above its table', async () => {
    const sheets = {
      'Q1 *draft*': [['Sales'], [], ['Town', null, 'Note'], ['Ely', null, 'a|b\n<i>']],
      Empty: [],
      Flags: [[true, false]],
    };
    expect((await xlsx(sheets)).split('\n\n')).toEqual([
      '## Q1 \\*draft\\*',
      'Sales',
      '| Town | Note |\n| --- | --- |\n| Ely | a\\|b<br>\\<i> |',
      '## Flags',
      '| TRUE | FALSE |\n| --- | --- |',
    ]);
  });

  test.each([
    [45_356, 14, '2024-03-05'],
    [45_356.5, 'd mmm yyyy hh:mm', '5 Mar 2024 12:00'],
    [1.5, 46, '36:00:00'],
    [0.125, 10, '12.50%'],
    [-1234.5, '#,##0.00 "€";(#,##0.00 "€")', '(1,234.50 €)'],
    [42, '00000', '00042'],
    [0.1 + 0.2, 0, '0.3'],
    [4_006_381_333_931, 0, '4006381333931'],
    [7, '[[broken', '7'],
  ])('shows %d in the format %s as %s', async (value, format, shown) => {
    expect(await xlsx({ A: [[{ value, format }]] })).toContain(`| ${shown} |`);
  });

  test('counts dates, but not durations, from 1904 if the file says so', async () => {
    const row = [
      { value: 0, format: 14 },
      { value: 1.5, format: 46 },
    ];
    expect(await xlsx({ A: [row] }, { date1904: true })).toContain('| 1904-01-01 | 36:00:00 |');
  });

  test('shows results, errors, rich text and links', async () => {
    const cells = [
      '<c><f>1+2</f><v>3</v></c><c><f>A1*2</f></c><c t="e"><v>#DIV/0!</v></c>',
      '<c t="inlineStr"><is><r><t>東</t></r><r><t>京_x0021_</t></r><rPh><t>トウ</t></rPh></is></c>',
      inline('E1', 'Home'),
    ];
    const sheet = `<sheetData><row>${cells.join('')}</row></sheetData><hyperlinks><hyperlink ref="E1" r:id="a"/></hyperlinks>`;
    const link = '<Relationship Id="a" Target="https://example.com/" TargetMode="External"/>';
    const parts = { 'xl/worksheets/_rels/sheet1.xml.rels': `<Relationships>${link}</Relationships>` };
    expect(await xlsx({ A: sheet }, { parts })).toContain(
      '| 3 | =A1*2 | #DIV/0! | 東京! | [Home](https://example.com/) |',
    );
  });

  const sheetOf = (rows: string[][], merged: string[]): string => {
    const cells = rows.map((row, down) => row.map((text, at) => text && inline(`${'ABC'[at]}${down + 1}`, text)));
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
    return `<sheetData>${cells.map((row) => `<row>${row.join('')}</row>`).join('')}</sheetData><mergeCells>${merges}</mergeCells>`;
  };

  test('repeats a merged cell in each of its rows, and joins a header of two rows', async () => {
    const rows = [
      ['Region', 'Sales'],
      ['', '2025', '2026'],
      ['North', '1', '2'],
      ['', '3', '4'],
    ];
    expect(await xlsx({ A: sheetOf(rows, ['A1:A2', 'B1:C1', 'A3:A1048576']) })).toBe(
      '## A\n\n| Region | Sales 2025 | Sales 2026 |\n| --- | --- | --- |\n| North | 1 | 2 |\n| North | 3 | 4 |',
    );
  });

  test('does not take its first row of values for a header because a header cell is wide', async () => {
    const rows = [
      ['Town', 'Mayor'],
      ['Ely', 'Ann', 'Lee'],
      ['Hull', 'Bo', 'Ray'],
    ];
    expect(await xlsx({ A: sheetOf(rows, ['B1:C1']) })).toContain('| Ely | Ann | Lee |');
  });

  test('starts a table at a new header, but not at a total after an empty row', async () => {
    const rows = [['Town', 'Mills'], ['Ely', 4], [], ['Total', 4], [], ['Code', 'Meaning'], ['X', 'Closed']];
    expect((await xlsx({ A: rows })).split('\n\n').slice(1)).toEqual([
      '| Town | Mills |\n| --- | --- |\n| Ely | 4 |\n| Total | 4 |',
      '| Code | Meaning |\n| --- | --- |\n| X | Closed |',
    ]);
  });

  test('keeps the link that a formula makes', async () => {
    const cell = '<c t="str"><f>HYPERLINK("https://example.com/h","Help")</f><v>Help</v></c>';
    expect(await xlsx({ A: `<sheetData><row>${cell}</row></sheetData>` })).toContain('[Help](https://example.com/h)');
  });

  test('stays as small as its cells, however far apart they are', async () => {
    const corners = `<sheetData><row>${inline('A1', 'first')}</row><row>${inline('XFD1048576', 'last')}</row></sheetData>`;
    expect(await xlsx({ A: corners })).toBe('## A\n\n| first | |\n| --- | --- |\n| | last |');
    const diagonal = Array.from({ length: 300 }, (_, at) => [...Array<null>(at).fill(null), at]);
    const lines = (await xlsx({ A: diagonal })).split('\n');
    expect([lines.length, lines.at(-1)]).toEqual([302, '- KN300: 299']);
  });

  test('is refused if its cells repeat one long text too often', async () => {
    const sheet = `<sheetData><row>${'<c t="s"><v>0</v></c>'.repeat(2000)}</row></sheetData>`;
    const file = buildXlsx({ A: [['x'.repeat(30_000)]], B: sheet });
    expect(await readDocument('xlsx', file)).toMatchObject({ outcome: 'too_large' });
  });
});

describe.each([
  ['docx', (parts = {}) => buildDocx(['Text'], { parts }), 'word/document.xml'],
  ['xlsx', (parts = {}) => buildXlsx({ A: [['Text']] }, { parts }), 'xl/worksheets/sheet1.xml'],
] as const)('a bad %s file', (kind, build, part) => {
  test('that inflates is too large, whatever its headers claim', async () => {
    const file = build({ [part]: Buffer.alloc(70 * 2 ** 20, ' ') });
    const tooLarge = { outcome: 'too_large', reason: expect.stringContaining('inflates') };
    expect(await readDocument(kind, file)).toMatchObject(tooLarge);
    // The stated size stands 8 bytes before the name in the local header, and 22 before it in the directory.
    file.writeUInt32LE(100, file.indexOf(part) - 8);
    file.writeUInt32LE(100, file.lastIndexOf(part) - 22);
    expect(await readDocument(kind, file)).toMatchObject(tooLarge);
  });

  test('that nests without end, is encrypted or is of another kind says so', async () => {
    const cases = [
      [build({ [part]: '<a>'.repeat(100_000) }), /nests/],
      [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /encrypted/],
      [buildZip({ 'notes.txt': 'Text' }), /not a readable/],
    ] as const;
    for (const [file, reason] of cases) {
      expect(await readDocument(kind, file)).toMatchObject({
        outcome: 'unreadable',
        reason: expect.stringMatching(reason),
      });
    }
  });

  test('gets an outcome wherever it is damaged', async () => {
    const whole = build();
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const { outcome, reason } = await readDocument(kind, Buffer.from(whole).fill(byte, at, at + 1));
      expect(reason === null).toBe(outcome === 'ok');
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
