export interface Bar {
  label: string;
  value: number;
  ours: boolean;
}

const [WIDTH, LABELS, LONGEST, ROW] = [760, 330, 360, 20];

/** Groups of horizontal bars, each group on a scale of its own. The colours read on light and dark pages. */
export function chart(title: string, groups: { name: string; bars: Bar[] }[]): string {
  let y = ROW;
  const text = (x: number, content: string, style = ''): string => `<text x="${x}" y="${y}"${style}>${content}</text>`;
  const parts = [text(0, title, ' font-weight="600" font-size="15"')];
  for (const { name, bars } of groups) {
    y += ROW / 2;
    const most = Math.max(...bars.map(({ value }) => value));
    for (const [index, { label, value, ours }] of bars.entries()) {
      y += ROW;
      const width = Math.max(Math.round((LONGEST * value) / most), 1);
      if (index === 0) parts.push(text(0, name, ' font-weight="600"'));
      parts.push(
        text(LABELS - 8, label, ' text-anchor="end"'),
        `<rect x="${LABELS}" y="${y - 12}" width="${width}" height="15" rx="2" fill="${ours ? '#2f9e68' : '#a8b0b8'}"/>`,
        text(LABELS + width + 6, value.toFixed(1)),
      );
    }
  }
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + ROW / 2}" width="${WIDTH}"`;
  return `<svg ${root} font-family="sans-serif" font-size="13" fill="#768390">\n${parts.join('\n')}\n</svg>\n`;
}
