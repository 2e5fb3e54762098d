//! The body of a copied link: a version, then sections of tag, length and content.
//!
//! Tags rise. A reader skips an odd tag that it does not know, and refuses an even one: the even
//! sections are those without which the link would show something else.

use super::Link;
use super::bytes::{Reader, pack_bits, pack_numbers};
use crate::board::{Board, Cell, Leaper, MAX_GRAPH_SQUARES, Square};
use crate::error::{Error, Result};

const VERSION: u32 = 1;

const SIZE: u32 = 0;
const LEAPER: u32 = 2;
const HOLE_BITS: u32 = 4;
const HOLE_RUNS: u32 = 6;
const MOVES: u32 = 8;
const CELLS: u32 = 10;
const RECIPE: u32 = 12;
const START: u32 = 14;
const END: u32 = 16;
const TARGETS: u32 = 42;

type Section = (u32, Vec<u8>);

pub fn write(link: &Link) -> Vec<u8> {
    let Link { board, path, recipe, start, end, targets, settings } = link;
    let pair = |tag: u32, (first, second): (u32, u32)| (tag, pack_numbers([first, second]));
    let sections = [
        Some(pair(SIZE, (board.rows(), board.cols()))),
        (*board.leaper() != Leaper::KNIGHT).then(|| pair(LEAPER, board.leaper().sides())),
        (!board.is_full()).then(|| write_holes(board)),
        path.as_ref().map(|path| write_path(board, path)),
        recipe.map(|recipe| (RECIPE, recipe.to_string().into_bytes())),
        start.map(|square| pair(START, (square.row, square.col))),
        end.map(|square| pair(END, (square.row, square.col))),
    ];
    let settings = settings.entries().into_iter().map(|(tag, text)| (tag, text.into_bytes()));
    let mut sections: Vec<Section> = sections.into_iter().flatten().chain(settings).collect();
    if let Some(targets) = targets {
        let content = pack_numbers(targets.iter().flat_map(|square| [square.row, square.col]));
        sections
            .insert(sections.partition_point(|section| section.0 < TARGETS), (TARGETS, content));
    }
    let mut bytes = pack_numbers([VERSION]);
    for (tag, content) in sections {
        bytes.extend(pack_numbers([tag, content.len() as u32]));
        bytes.extend(content);
    }
    bytes
}

/// A bit for each cell, or the lengths of the runs of squares and holes, whichever is shorter.
fn write_holes(board: &Board) -> Section {
    let is_hole: Vec<bool> = board.area().squares().map(|square| !board.has(square)).collect();
    let no_squares_first = is_hole[0].then_some(0);
    let lengths = is_hole.chunk_by(|a, b| a == b).map(|run| run.len() as u32);
    let runs = pack_numbers(no_squares_first.into_iter().chain(lengths));
    let bits = pack_bits(is_hole.into_iter().map(usize::from), 1);
    if runs.len() < bits.len() { (HOLE_RUNS, runs) } else { (HOLE_BITS, bits) }
}

/// The frozen spelling of moves: a jump of one [`Leaper`] on a flat board, by its place among the
/// eight. Any other step, such as one over a joined edge, has the path written cell by cell.
struct FlatJumps<'a>(&'a Board);

impl FlatJumps<'_> {
    const BITS: usize = 3;

    fn number(&self, from: Square, to: Square) -> Option<usize> {
        (0..1 << Self::BITS).find(|&number| self.landing(from, number) == Some(to))
    }

    fn landing(&self, from: Square, number: usize) -> Option<Square> {
        let to = from.after(*self.0.leaper().jumps().get(number)?);
        self.0.area().contains(to).then_some(to)
    }
}

/// As the leaper's moves where that is possible, and otherwise cell by cell.
fn write_path(board: &Board, path: &[Cell]) -> Section {
    let jump_number =
        |step: &[Cell]| FlatJumps(board).number(board.square(step[0]), board.square(step[1]));
    match (path.first(), path.windows(2).map(jump_number).collect::<Option<Vec<_>>>()) {
        (Some(&first), Some(jumps)) => (
            MOVES,
            [pack_numbers([first, jumps.len() as u32]), pack_bits(jumps, FlatJumps::BITS)].concat(),
        ),
        _ => (CELLS, pack_numbers(path.iter().copied())),
    }
}

pub fn read(bytes: &[u8]) -> Result<Link> {
    let mut reader = Reader(bytes);
    match reader.number()? {
        VERSION => {}
        0 => return Err(Error::DamagedLink),
        _ => return Err(Error::NewerLink),
    }
    let (mut previous, mut size) = next_section(&mut reader)?;
    if previous != SIZE {
        return Err(Error::DamagedLink);
    }
    // The checksum held, so what this release would refuse was allowed by a later one.
    let newer = |error| if error == Error::DamagedLink { error } else { Error::NewerLink };
    let mut link = Link::new(Board::new(size.number()?, size.number()?).map_err(newer)?);
    while !reader.0.is_empty() {
        let (tag, mut content) = next_section(&mut reader)?;
        read_section(&mut link, tag, &mut content).map_err(newer)?;
        if tag <= previous || !content.0.is_empty() {
            return Err(Error::DamagedLink);
        }
        previous = tag;
    }
    Ok(link)
}

fn next_section<'a>(reader: &mut Reader<'a>) -> Result<(u32, Reader<'a>)> {
    let (tag, length) = (reader.number()?, reader.number()?);
    Ok((tag, Reader(reader.take(length as usize)?)))
}

fn read_section(link: &mut Link, tag: u32, content: &mut Reader) -> Result<()> {
    match tag {
        LEAPER => {
            link.board =
                link.board.clone().with_leaper(Leaper::new(content.number()?, content.number()?)?)
        }
        HOLE_BITS | HOLE_RUNS => link.board = read_holes(&link.board, tag, content)?,
        MOVES => link.path = Some(read_moves(&link.board, content)?),
        CELLS => link.path = Some(content.remaining_numbers()?),
        RECIPE => link.recipe = Some(content.remaining_text()?.parse()?),
        START => link.start = Some(read_square(content)?),
        END => link.end = Some(read_square(content)?),
        TARGETS => {
            let targets = link.targets.insert(Vec::new());
            while !content.0.is_empty() {
                targets.push(read_square(content)?);
            }
        }
        _ => {
            let bytes = std::mem::take(&mut content.0);
            let is_read =
                str::from_utf8(bytes).is_ok_and(|text| link.settings.set_tagged(tag, text));
            if !is_read && tag.is_multiple_of(2) {
                return Err(Error::NewerLink);
            }
        }
    }
    Ok(())
}

fn read_square(content: &mut Reader) -> Result<Square> {
    Ok(Square::new(content.number()?, content.number()?))
}

fn read_holes(board: &Board, tag: u32, content: &mut Reader) -> Result<Board> {
    board.require_at_most(MAX_GRAPH_SQUARES, "A board with holes")?;
    let size = board.area().size();
    let is_hole: Vec<usize> = if tag == HOLE_BITS {
        content.bits(size as usize, 1)?.collect()
    } else {
        let runs = content.remaining_numbers()?;
        if runs.iter().map(|&run| u64::from(run)).sum::<u64>() != size {
            return Err(Error::DamagedLink);
        }
        runs.iter()
            .enumerate()
            .flat_map(|(index, &run)| std::iter::repeat_n(index % 2, run as usize))
            .collect()
    };
    let holes = board.area().squares().zip(is_hole).filter(|&(_, bit)| bit == 1);
    board.clone().with_holes(holes.map(|(square, _)| square))
}

fn read_moves(board: &Board, content: &mut Reader) -> Result<Vec<Cell>> {
    let (first, count) = (content.number()?, content.number()?);
    let (mut path, mut square) = (vec![first], board.square(first));
    for number in content.bits(count as usize, FlatJumps::BITS)? {
        square = FlatJumps(board).landing(square, number).ok_or(Error::DamagedLink)?;
        path.push(board.cell(square));
    }
    Ok(path)
}
