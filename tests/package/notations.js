// Each family of text is written here as its authors' programs would write it.

import { squareOf } from "./support.js";

export const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
export const lines = (rows, write) => rows.map(write).join("\n");
export const pad = (entries, width = 3) =>
  entries.map((entry) => String(entry).padStart(width)).join("");
const files = (cols) => [..."abcdefghijklmnopqrstuvwxyz".slice(0, cols)];

export function written(board, path) {
  const steps = (first, hole) =>
    chunks(
      Array.from({ length: board.rows * board.cols }, (_, cell) =>
        path.includes(cell) ? path.indexOf(cell) + first : hole,
      ),
      board.cols,
    );
  const pairs = [...path].map((cell) => squareOf(board, cell));
  const names = pairs.map(([row, col]) => files(26)[col] + (board.rows - row));
  return { ...board, steps, pairs, names, cells: [...path] };
}

export const GRIDS = {
  plain: ({ steps }) => lines(steps(1, "."), (row) => row.join(" ")),
  "from 0, with -1": ({ steps }) => lines(steps(0, -1), (row) => pad(row, 4)),
  "with 0 for holes": ({ steps }) => lines(steps(1, 0), (row) => `${row.join("\t")}\t`),
  "blank holes": ({ steps }) => lines(steps(1, ""), (row) => pad(row, 4).trimEnd()),
  "left-aligned": ({ steps }) =>
    lines(steps(1, ""), (row) => row.map((step) => String(step).padEnd(4)).join("")),
  "zero-padded": ({ steps }) =>
    lines(steps(1, "XX"), (row) => row.map((step) => String(step).padStart(2, "0")).join(" ")),
  "double-spaced": ({ steps }) => lines(steps(1, "#"), (row) => `${pad(row, 4)}\n`),
  "chess labels": ({ steps, rows, cols }) =>
    `  ${pad(files(cols), 4)}\n${lines(steps(1, "-"), (row, index) => `${pad([rows - index], 2)}${pad(row, 4)}  ${rows - index}`)}\n  ${pad(files(cols), 4)}`,
  pandas: ({ steps, cols }) =>
    `  ${pad([...Array(cols).keys()], 5)}\n${lines(steps(1, "NaN"), (row, index) => pad([index], 2) + pad(row, 5))}`,
  "pandas CSV": ({ steps, cols }) =>
    `,${[...Array(cols).keys()]}\n${lines(steps(1, ""), (row, index) => `${index},${row}`)}`,
  "named rows": ({ steps }) =>
    lines(steps(1, "x"), (row, index) => `Row ${index}: ${row.join(", ")}`),
  ruled: ({ steps, cols }) =>
    lines(
      steps(1, ""),
      (row) => `${"+----".repeat(cols)}+\n|${row.map((step) => `${pad([step])} |`).join("")}`,
    ),
  boxed: ({ steps, cols }) =>
    `┌${"───┬".repeat(cols)}\n${lines(steps(1, "■"), (row) => `│${row.map((step) => pad([step])).join("│")}│\n├${"───┼".repeat(cols)}`)}`,
  markdown: ({ steps, rows, cols }) =>
    `| |${files(cols).join("|")}|\n${"|:-:".repeat(cols + 1)}|\n${lines(steps(1, " "), (row, index) => `|**${rows - index}**|${row.join("|")}|`)}`,
  "quoted CSV": ({ steps }) =>
    `sep=;\n${lines(steps(1, ""), (row) => row.map((step) => `"${step}"`).join(";"))}\n;;;`,
  "JSON grid": ({ steps }) => JSON.stringify(steps(1, null)),
  "indented JSON grid": ({ steps }) => JSON.stringify({ board: steps(0, -1) }, null, 2),
  "Python rows": ({ steps }) => lines(steps(0, "None"), (row) => `[${row.join(", ")}]`),
  numpy: ({ steps }) =>
    `array([${lines(steps(1, -1), (row) => `[${row.map((step) => `${step}.`).join(", ")}],`)}])`,
  savetxt: ({ steps }) =>
    lines(steps(1, -1), (row) => row.map((step) => step.toExponential(6)).join(" ")),
  C: ({ steps, rows, cols }) =>
    `int board[${rows}][${cols}] = {\n${lines(steps(0, -1), (row) => `  {${row.join(", ")}},`)}\n};`,
  MATLAB: ({ steps }) =>
    `[${steps(1, -1)
      .map((row) => row.join(" "))
      .join("; ")}]`,
  LaTeX: ({ steps }) =>
    `\\begin{tabular}{ccc}\n${lines(steps(1, ""), (row) => `${row.join(" & ")} \\\\ \\hline`)}\n\\end{tabular}`,
  HTML: ({ steps }) =>
    `<table>${lines(steps(1, ""), (row) => `<tr>${row.map((step) => `<td>${step}</td>`).join("")}</tr>`)}</table>`,
  "size first": ({ steps, rows, cols }) =>
    `${rows} ${cols}\n${lines(steps(1, -1), (row) => row.join(" "))}`,
  "with sums": ({ steps }) => {
    const sum = (row) => row.reduce((total, step) => total + Math.max(0, step), 100);
    return `${lines(steps(1, -1), (row) => `${pad(row, 5)} | ${sum(row)}`)}\n${pad(
      steps(1, -1)[0].map((_, col) => sum(steps(1, -1).map((row) => row[col]))),
      5,
    )}`;
  },
  "with a prompt": ({ steps }) => `>> tour\n${lines(steps(1, 0), (row) => pad(row, 5))}\n...\n>>> `,
  logged: ({ steps }) => lines(steps(1, 0), (row) => `12:01:33 ${row.join(" ")}`),
  "S for the start": ({ steps }) =>
    lines(steps(1, "."), (row) => row.map((step) => (step === 1 ? "S" : step)).join(" ")),
  "N for the end": ({ steps, cells }) =>
    lines(steps(1, "."), (row) =>
      row.map((step) => (step === cells.length ? "N" : step)).join(" "),
    ),
  "the start between dashes": ({ steps }) =>
    lines(
      steps(1, "#"),
      (row) => `|${row.map((step) => pad([step === 1 ? "-1-" : step], 5)).join("|")}|`,
    ),
  "the end starred": ({ steps, cells }) =>
    lines(steps(1, "#"), (row) =>
      pad(
        row.map((step) => (step === cells.length ? `${step}*` : step)),
        5,
      ),
    ),
  "a legend for the end": ({ steps, cells }) =>
    `@ marks the knight, # is blocked\n${lines(steps(1, "#"), (row) =>
      pad(
        row.map((step) => (step === cells.length ? "@" : step)),
        4,
      ),
    )}`,
  "after the empty board": ({ steps }) =>
    `${lines(steps(1, -1), (row) =>
      pad(
        row.map((step) => Math.min(step, 0)),
        4,
      ),
    )}\n\n${lines(steps(1, -1), (row) => pad(row, 4))}`,
  "printed twice": ({ steps }) => `${lines(steps(1, "#"), (row) => pad(row, 4))}\n\n`.repeat(2),
  "JSON in a fence": ({ steps, rows, cols }) =>
    `\`\`\`json\n${JSON.stringify({ size: [rows, cols], result: { grid: steps(1, null) } })}\n\`\`\``,
  coloured: ({ steps }) =>
    lines(steps(1, "*"), (row) => row.map((step) => `\x1b[32m${pad([step], 4)}\x1b[0m`).join("")),
};

export const LISTS = {
  names: ({ names }) => lines(chunks(names, 7), (line) => line.join(" ")),
  capitals: ({ names }) => names.join("-").toUpperCase(),
  arrows: ({ names }) => `Tour: ${lines(chunks(names, 9), (line) => `${line.join(" → ")} →`)}`,
  game: ({ names }) =>
    `The knight starts on ${names[0]}.\n${names
      .slice(1)
      .map((name, move) => `${move + 1}. N${name}`)
      .join(" ")}`,
  "from and to": ({ names }) => lines(names.slice(1), (name, move) => `${names[move]}${name}`),
  sentences: ({ names }) =>
    lines(names.slice(1), (name, move) => `Move ${move + 1}: from ${names[move]} to ${name}`),
  "JSON names": ({ names }) => JSON.stringify(names, null, 1),
  tuples: ({ pairs }) => `[${pairs.map(([row, col]) => `(${row}, ${col})`).join(", ")}]`,
  r1c1: ({ pairs }) => pairs.map(([row, col]) => `r${row + 1}c${col + 1}`).join(" "),
  "pairs from 1": ({ pairs }) => pairs.map(([row, col]) => `${row + 1},${col + 1}`).join(" -> "),
  "a pair to a line": ({ pairs }) => lines(pairs, (pair) => pair.join(" ")),
  "numbered pairs": ({ pairs }) => lines(pairs, (pair, step) => `Step ${step + 1}: (${pair})`),
  "CSV of pairs": ({ pairs }) =>
    `step,row,col\n${lines(pairs, (pair, step) => `${step + 1},${pair}`)}`,
  "columns first": ({ pairs }) => `col;row\n${lines(pairs, ([row, col]) => `${col};${row}`)}`,
  "with remarks": ({ names }) =>
    `Tour from ${names[0]}: ${names.join(" ")} (ends on ${names.at(-1)})`,
  "in two columns": ({ names }) => {
    const [numbered, half] = [
      names.map((name, step) => `${step + 1}. ${name}`),
      Math.ceil(names.length / 2),
    ];
    return lines(
      numbered.slice(0, half),
      (left, line) => `${left}\t${numbered[half + line] ?? ""}`,
    );
  },
  "NumPy's tuples": ({ pairs }) =>
    `[${pairs.map(([row, col]) => `(np.int64(${row}), np.int64(${col}))`)}]`,
  "steps by square": ({ pairs }) =>
    `row,col,step\n${pairs
      .map((pair, step) => `${pair},${step + 1}`)
      .sort()
      .join("\n")}`,
  objects: ({ pairs }) => JSON.stringify(pairs.map(([row, col]) => ({ row, col }))),
  "indented JSON pairs": ({ pairs }) => JSON.stringify(pairs, null, 2),
  "cells from 0": ({ cells }) => JSON.stringify(cells),
  "cells from 1": ({ cells }) =>
    lines(chunks(cells, 10), (line) => line.map((cell) => cell + 1).join(" -> ")),
  "a cell to a line": ({ cells }) => lines(cells, (cell) => cell + 1),
  "rank first": ({ names }) => names.map((name) => name.slice(1) + name[0]).join(" "),
  "letter and number": ({ names }) =>
    `[${names.map((name) => `('${name[0]}', ${name.slice(1)})`).join(", ")}]`,
  "under a command": ({ names }) => `$ ./kt2 -n5 -j4 -O2\n${names.join(" ")}`,
  "with its tail again": ({ names }) =>
    `${names.join(" ")}\nLast three: ${names.slice(-3).join(" ")}`,
  twice: ({ names }) => `Best so far:\n${names.join(" ")}\nFinal answer:\n${names.join(" ")}`,
  "last step first": ({ pairs }) =>
    pairs
      .map((pair, step) => `step ${step + 1}: (${pair})`)
      .reverse()
      .join("\n"),
  "out of a total": ({ pairs }) =>
    lines(pairs, ([row, col], step) => `${step + 1}/${pairs.length}: row ${row}, column ${col}`),
  "a dictionary": ({ pairs }) =>
    `{${pairs
      .map((pair, step) => `(${pair}): ${step}`)
      .sort()
      .join(", ")}}`,
  triples: ({ pairs }) =>
    `# (step, row, col)\n[${pairs.map((pair, step) => `(${step + 1}, ${pair})`).join(", ")}]`,
  "two arrays": ({ pairs }) =>
    `row = [${pairs.map(([row]) => row)}]\ncol = [${pairs.map(([, col]) => col)}]`,
  "moves as numbers": ({ pairs }) =>
    lines(pairs.slice(1), (pair, move) => `${move + 1},${pairs[move]},${pair}`),
  "settings above": ({ pairs }) =>
    `seed,backtracks\n42,117\nstep,row,col,ms\n${lines(pairs, (pair, step) => `${step},${pair},0.25`)}`,
  "size above pairs": ({ pairs, rows, cols }) =>
    `${rows} ${cols}\n${lines(pairs, (pair) => pair.join(" "))}`,
  "columns, then rows": ({ pairs, rows, cols }) =>
    `cols: ${cols}\nrows: ${rows}\n\n${lines(pairs, (pair, step) => `${step + 1}: (${pair})`)}`,
  YAML: ({ pairs, rows, cols }) =>
    `rows: ${rows}\ncols: ${cols}\npath:\n${lines(pairs, ([row, col]) => `  - row: ${row}\n    col: ${col}`)}`,
  "nested JSON": ({ pairs, rows, cols }) =>
    JSON.stringify({
      settings: { rows, cols },
      paths: [pairs.map(([row, col]) => ({ col, row }))],
    }),
  "JSON with a comment and a comma": ({ pairs, rows, cols }) =>
    `// saved\n{"size": [${rows}, ${cols}], "start": [${pairs[0]}], "path": ${JSON.stringify(pairs)},}`,
  "JSON of floats": ({ pairs, rows, cols }) =>
    JSON.stringify({ rows, cols, path: pairs }).replace(/\d+/g, "$&.0"),
  "a grid in one line": ({ steps }) => steps(1).flat().join(" "),
};

export const SAVINGS = {
  "as it is": (text) => text,
  "on Windows": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  quoted: (text) => text.replace(/^/gm, "> "),
  "on an old Mac": (text) => text.replaceAll("\n", "\r"),
  "as UTF-16, read as bytes": (text) =>
    /^[\0-\x7f]*$/.test(text) ? Buffer.from(`\ufeff${text}`, "utf16le").toString("latin1") : text,
  "from a web page": (text) => text.replaceAll(" ", "\u00a0"),
  "with a title and a timing": (text) =>
    text.startsWith("{")
      ? text
      : `Knight's tour, attempt 2\n\n${text}\n\nSolved in 0.042 s (1873 positions tried)\n`,
};
