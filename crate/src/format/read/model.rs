//! The model that an SMT solver prints: definitions whose bodies are small programs.

use rustc_hash::FxHashMap;

use super::next::{Functions, Place};
use crate::board::Board;
use crate::error::{Error, Result, invalid, limit};

/// A chain of `ite` is followed in a loop, so only other terms count towards this.
const MOST_DEPTH: usize = 200;
const MOST_WORK: usize = 300_000_000;

/// Terms refer to each other by number, so that a deep one is dropped without recursion.
enum Term<'a> {
    Atom(&'a str),
    List(Vec<usize>),
}

type Scope<'a> = Vec<(&'a str, i64)>;

struct Model<'a> {
    terms: Vec<Term<'a>>,
    /// By name: the parameters, and the body.
    definitions: FxHashMap<&'a str, (Vec<&'a str>, usize)>,
    work: usize,
}

/// From text in lower case.
pub fn read(text: &str, size: Option<(u32, u32)>) -> Result<Functions> {
    let spaced = text.replace('(', " ( ").replace(')', " ) ");
    let mut model = Model::parse(&spaced);
    // Our own problem has a constant for each square.
    let tall = Board::new(1_000_000, 1_000_000)?;
    let named = model
        .definitions
        .keys()
        .filter_map(|name| tall.square_named(name.strip_prefix("order_")?).ok());
    let mut places: Vec<Place> =
        named.map(|square| ((tall.rows() - square.row) as i32, square.col as i32 + 1)).collect();
    if places.is_empty() {
        let (rows, cols) =
            size.unwrap_or_else(|| (model.greatest_value("nextr"), model.greatest_value("nextf")));
        Board::new(rows, cols)?.require_searchable()?;
        places.extend(
            (1..=rows as i32).flat_map(|rank| (1..=cols as i32).map(move |file| (rank, file))),
        );
    }
    let mut pair = |names: [&str; 2], arguments: &[i64]| -> Result<Place> {
        Ok((model.call(names[0], arguments, 0)? as i32, model.call(names[1], arguments, 0)? as i32))
    };
    let start = pair(["startr", "startf"], &[]).ok();
    let next = places
        .into_iter()
        .map(|place| Ok((place, pair(["nextr", "nextf"], &[place.0.into(), place.1.into()])?)));
    Ok(Functions { next: next.collect::<Result<_>>()?, start, size, holes: None })
}

fn unreadable(what: &str) -> Error {
    invalid!("The model has a term that cannot be read, at {}.", crate::message::quoted(what))
}

impl<'a> Model<'a> {
    fn parse(spaced: &'a str) -> Self {
        let mut model = Self { terms: Vec::new(), definitions: FxHashMap::default(), work: 0 };
        let mut open: Vec<Vec<usize>> = Vec::new();
        for word in spaced
            .lines()
            .flat_map(|line| line.split(';').next().unwrap_or_default().split_whitespace())
        {
            let term = match word {
                "(" => {
                    open.push(Vec::new());
                    continue;
                }
                ")" => Term::List(open.pop().unwrap_or_default()),
                atom => Term::Atom(atom),
            };
            if let Term::List(parts) = &term
                && let [keyword, name, parameters, _, body] = parts[..]
                && model.atom(keyword) == "define-fun"
            {
                let parameters = model
                    .parts(parameters)
                    .iter()
                    .filter_map(|&typed| Some(model.atom(*model.parts(typed).first()?)))
                    .collect();
                model.definitions.insert(model.atom(name), (parameters, body));
            }
            open.last_mut().into_iter().for_each(|parts| parts.push(model.terms.len()));
            model.terms.push(term);
        }
        model
    }

    fn atom(&self, term: usize) -> &'a str {
        if let Term::Atom(atom) = self.terms[term] { atom } else { "" }
    }

    fn parts(&self, term: usize) -> &[usize] {
        if let Term::List(parts) = &self.terms[term] { parts } else { &[] }
    }

    /// The greatest value in a function's chain of `ite`, which is the last rank or file.
    fn greatest_value(&self, name: &str) -> u32 {
        let branches = std::iter::successors(
            self.definitions.get(name).map(|definition| definition.1),
            |&term| self.parts(term).get(3).copied(),
        );
        branches
            .filter_map(|term| self.atom(*self.parts(term).get(2).unwrap_or(&term)).parse().ok())
            .max()
            .unwrap_or(1)
    }

    fn call(&mut self, name: &str, arguments: &[i64], depth: usize) -> Result<i64> {
        let (parameters, body) = self.definitions.get(name).ok_or_else(|| unreadable(name))?;
        self.value(
            *body,
            &mut parameters.iter().copied().zip(arguments.iter().copied()).collect(),
            depth + 1,
        )
    }

    /// Truth is 1 or 0.
    fn value(&mut self, mut term: usize, scope: &mut Scope<'a>, depth: usize) -> Result<i64> {
        loop {
            self.work += 1 + scope.len() / 8;
            if depth > MOST_DEPTH || self.work > MOST_WORK {
                return Err(limit!(
                    "The model is too large to work out. Give the values of nextR and nextF as tables."
                ));
            }
            let Some(&head) = self.parts(term).first() else {
                let atom = self.atom(term);
                let bound =
                    scope.iter().rfind(|binding| binding.0 == atom).map(|binding| binding.1);
                let literal = || atom.parse().ok().or(atom.parse::<bool>().ok().map(i64::from));
                return bound.or_else(literal).map_or_else(|| self.call(atom, &[], depth), Ok);
            };
            term = match (self.atom(head), self.parts(term)) {
                ("ite", &[_, condition, yes, no]) => {
                    if self.value(condition, scope, depth + 1)? != 0 { yes } else { no }
                }
                ("let", &[_, bindings, body]) => {
                    for binding in self.parts(bindings).to_vec() {
                        let &[name, bound] = self.parts(binding) else {
                            return Err(unreadable("let"));
                        };
                        let value = self.value(bound, scope, depth + 1)?;
                        scope.push((self.atom(name), value));
                    }
                    body
                }
                (operator, parts) => {
                    let parts = parts[1..].to_vec();
                    let values = parts
                        .into_iter()
                        .map(|part| self.value(part, scope, depth + 1))
                        .collect::<Result<Vec<_>>>()?;
                    return applied(operator, &values)
                        .map_or_else(|| self.call(operator, &values, depth), Ok);
                }
            };
        }
    }
}

fn applied(operator: &str, values: &[i64]) -> Option<i64> {
    Some(match (operator, values) {
        ("and", _) => values.iter().all(|&value| value != 0).into(),
        ("or", _) => values.iter().any(|&value| value != 0).into(),
        ("not", &[value]) => (value == 0).into(),
        ("=", [a, b]) => (a == b).into(),
        ("<=", [a, b]) => (a <= b).into(),
        (">=", [a, b]) => (a >= b).into(),
        ("<", [a, b]) => (a < b).into(),
        (">", [a, b]) => (a > b).into(),
        ("-", [value]) => value.saturating_neg(),
        ("-", &[a, b]) => a.saturating_sub(b),
        ("+", &[a, b]) => a.saturating_add(b),
        _ => return None,
    })
}
