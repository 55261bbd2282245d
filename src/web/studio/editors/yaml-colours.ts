import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** Each group is named for the class that colours it. */
export const TOKENS =
  /(?<comment>(?<!\S)#.*)|(?<=(?:^|[:,[{-])\s{0,40})(?:(?<string>"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|(?<key>\w[\w.-]*(?=:(?!\S))))/g;

const marks = new MatchDecorator({
  regexp: TOKENS,
  decoration: ({ groups = {} }) => Decoration.mark({ class: Object.keys(groups).find((name) => groups[name]) }),
});

/** Colours the lines in view alone. CodeMirror's YAML parser holds the page for up to 100 ms at a time in a long file. */
export const YAML: Extension = [
  ViewPlugin.define(
    (view) => ({
      colours: marks.createDeco(view),
      update(update: ViewUpdate) {
        this.colours = marks.updateDeco(update, this.colours);
      },
    }),
    { decorations: ({ colours }) => colours },
  ),
  EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
];
