import type { Finding } from '../findings.ts';
import { type Chart, isBoard } from './chart.ts';
import { drawChart, inkColour, seriesDashes } from './draw.ts';
import styles from './page.css?raw';
import type { Report, Section } from './report.ts';
import seatColours from './seat-colours.css?raw';
import { chartTable, type Table } from './table.ts';

type Child = Node | string | false | undefined;

// A drawing cannot reflow, so each is made twice and the style sheet shows the one that fits.
const WIDTHS = { phone: 320, half: 440, whole: 940, board: 720 };

const FEW_COLUMNS = 4;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const TONE_MARKS = { good: '✓', notice: '!', plain: '•' };

/** Builds the page from nodes, never from strings of markup, so that users' text stays text. */
class Page {
  constructor(private readonly dom: Document) {}

  /** `name` is a tag, with classes after dots. */
  private make(name: string, ...children: Child[]): HTMLElement {
    const [tag, ...classes] = name.split('.');
    const element = this.dom.createElement(tag);
    if (classes.length > 0) element.className = classes.join(' ');
    for (const child of children) if (child) element.append(child);
    return element;
  }

  private finding({ tone, headline, detail }: Finding): HTMLElement {
    const mark = this.make('span.mark', TONE_MARKS[tone]);
    mark.setAttribute('aria-hidden', 'true');
    return this.make(`li.${tone}`, mark, this.make('strong', headline), this.make('p.detail', detail));
  }

  private table({ align, head, rows }: Table): HTMLElement {
    const row = (tag: string, cells: readonly string[]): HTMLElement =>
      this.make('tr', ...cells.map((cell, at) => this.make(`${cell === '' ? 'td' : tag}.${align[at]}`, cell)));
    const body = this.make('tbody', ...rows.map((cells) => row('td', cells)));
    const frame = this.make(
      'div.scroll',
      this.make(head.length > FEW_COLUMNS ? 'table.many' : 'table', this.make('thead', row('th', head)), body),
    );
    frame.setAttribute('tabindex', '0');
    return frame;
  }

  private legend(chart: Chart): Child {
    if (chart.type !== 'lines' || chart.series.length < 2) return undefined;
    const keys = chart.series.map(({ name }, at) => {
      const swatch = this.make('span');
      const line = `stroke="${inkColour(at)}" stroke-width="2.5" stroke-dasharray="${seriesDashes(at)}"`;
      swatch.innerHTML = `<svg width="26" height="8" aria-hidden="true"><path d="M0 4h26" ${line}></path></svg>`;
      return this.make('li', swatch, name);
    });
    return this.make('ul.legend', ...keys);
  }

  private figure(chart: Chart, whole: boolean): HTMLElement {
    const wide = isBoard(chart) ? WIDTHS.board : WIDTHS[whole ? 'whole' : 'half'];
    return this.make(
      whole ? 'figure.whole' : 'figure',
      this.make('figcaption', this.make('h3', chart.title), chart.note && this.make('p', chart.note)),
      this.legend(chart),
      this.make('div.wide', drawChart(chart, this.dom, wide)),
      this.make('div.narrow', drawChart(chart, this.dom, WIDTHS.phone)),
      this.make('details', this.make('summary', 'Figures'), this.table(chartTable(chart))),
    );
  }

  private section({ heading, note, table, charts = [] }: Section): HTMLElement {
    const halves = charts.filter((chart) => !isBoard(chart));
    const figures = [
      ...charts.filter(isBoard).map((chart) => this.figure(chart, true)),
      halves.length === 1 && this.figure(halves[0], true),
      halves.length > 1 && this.make('div.columns', ...halves.map((chart) => this.figure(chart, false))),
    ];
    const listing = table && this.make('div.card', this.table(table));
    return this.make('section', this.make('h2', heading), note && this.make('p.note', note), listing, ...figures);
  }

  html({ title, question, facts, findings, sections }: Report, command: string): string {
    const header = this.make(
      'header',
      this.make('p.question', question),
      this.make('h1', title),
      this.make('ul.facts', ...facts.map((fact) => this.make('li', fact))),
    );
    const found = findings.flatMap(({ heading, items }) => [
      heading && this.make('h3.group', heading),
      this.make('ul.findings', ...items.map((finding) => this.finding(finding))),
    ]);
    const main = this.make(
      'main',
      this.make('section', this.make('h2', 'Findings'), ...found),
      ...sections.filter(({ table, charts }) => table || charts?.length).map((section) => this.section(section)),
      this.make(
        'section',
        this.make('h2', 'Run it again'),
        this.make('p.note', 'With the same files, this command gives the same figures on any machine.'),
        this.make(
          'pre.card',
          this.make(
            'code',
            ...command.split(/( )/).map((word) => (word === ' ' ? word : this.make('span.word', word))),
          ),
        ),
      ),
    );
    const footer = this.make(
      'footer',
      'Measured with Parlor. Brackets, bands and whiskers are 95% intervals. Bots played these games, and people may play differently.',
    );
    // Not every DOM escapes a title's text, so it borrows a span's.
    const name = this.make('span', `${title}: ${question}`).innerHTML;
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${name}</title>
<style>${seatColours}${styles}</style>
</head>
${this.make('body', header, main, footer).outerHTML}
</html>
`;
  }
}

/** One self-contained page, with no script and nothing to fetch. `dom` only makes nodes, and is left as it was. */
export function reportPage(report: Report, command: string, dom: Document): string {
  return new Page(dom).html(report, command);
}
