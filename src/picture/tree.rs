//! The tree of calls, as text or as a figure.

use super::layout::{Drawing, Pen, Point, text_width};
use super::palette::{CARD, EDGE, INK, WOOD, tint};
use super::panel::Tone;
use super::svg;
use super::text::{self, Span, plain};
use crate::count::MoveCount;
use crate::error::{Error, Result};
use crate::language::{Message, Voice};
use crate::lesson::calls::{self, Node};
use crate::solve::{Call, Part, Solution};

/// Four disks on three pegs have eight calls side by side, and three under adjacent rules nine.
const MOST_COLUMNS_ON_A_SLIDE: usize = 9;
const MOST_LEVELS_ON_A_SLIDE: usize = 5;
const MOST_COLUMNS: usize = 128;

const MARGIN: f32 = 20.0;
const GAP: Point = [8.0, 52.0];
const BOX_HEIGHT: f32 = 50.0;
const TEXT_SIZE: f32 = 14.0;

pub struct Tree<'a> {
    solution: &'a Solution,
    nodes: Vec<Node>,
    /// The move whose calls are marked.
    step: Option<MoveCount>,
    voice: Voice,
}

/// A call's box.
struct Card<'a> {
    node: &'a Node,
    call: Call,
    parent: Option<usize>,
    /// Those that it makes itself.
    moves: Vec<&'a Node>,
    /// Its middle, in widths of a box.
    column: f32,
}

impl<'a> Tree<'a> {
    /// Its first `depth` levels, or else as many as fit a slide.
    pub fn new(solution: &'a Solution, depth: Option<usize>, voice: &Voice) -> Result<Self> {
        let cut = |depth| {
            Ok(Self {
                solution,
                nodes: calls::tree(solution, depth)?,
                step: None,
                voice: voice.clone(),
            })
        };
        if let Some(depth) = depth {
            return cut(depth);
        }
        let fits = |tree: &Result<Self>| {
            tree.as_ref().is_ok_and(|tree| columns(&tree.cards()) <= MOST_COLUMNS_ON_A_SLIDE)
        };
        (2..=MOST_LEVELS_ON_A_SLIDE).rev().map(cut).find(fits).unwrap_or_else(|| cut(1))
    }

    /// Marks the calls in progress at that move.
    pub fn at(self, step: &MoveCount) -> Result<Self> {
        self.solution.position_or_error(step)?;
        Ok(Self { step: Some(step.clone()), ..self })
    }

    fn is_in_progress(&self, node: &Node) -> bool {
        let holds = |step: &MoveCount| {
            node.step <= *step && *step < self.solution.length_of(node.part) + &node.step
        };
        self.step.as_ref().is_some_and(holds)
    }

    pub fn to_text(&self, paint: impl Fn(&Span) -> String) -> String {
        let row = |node: &Node| {
            let label = Span { text: node.label(&self.voice), tone: node.role.map(Tone::Phase) };
            vec![
                plain(branches(node)),
                label,
                plain(if self.is_in_progress(node) { "  ◀" } else { "" }),
            ]
        };
        text::join(&self.nodes.iter().map(row).collect::<Vec<_>>(), "", paint)
    }

    pub fn to_svg(&self) -> Result<String> {
        Ok(svg::render(&self.drawing(&self.voice)?))
    }

    /// The picture, and the letters that no font has.
    #[cfg(feature = "raster")]
    pub fn to_png(&self) -> Result<(Vec<u8>, String)> {
        let cards = self.cards();
        let words = |voice: &Voice| cards.iter().flat_map(|card| card.lines(voice)).collect();
        let (voice, fonts) =
            super::lettering::drawable(&self.voice, self.solution.puzzle().pegs(), words);
        Ok((super::raster::png(&self.drawing(&voice)?, &fonts)?, fonts.missing.iter().collect()))
    }

    /// Calls without calls of their own stand side by side, and each other over the middle of its own.
    fn cards(&self) -> Vec<Card<'_>> {
        let mut cards: Vec<Card> = Vec::new();
        // The card of each call around the present node.
        let mut path: Vec<usize> = Vec::new();
        for node in &self.nodes {
            path.truncate(node.goes_on.len());
            let parent = path.last().copied();
            match node.part {
                Part::Move(_) => {
                    parent.into_iter().for_each(|parent| cards[parent].moves.push(node))
                }
                Part::Call(call) => {
                    path.push(cards.len());
                    cards.push(Card { node, call, parent, moves: Vec::new(), column: 0.0 });
                }
            }
        }
        let mut next_column = columns(&cards) as f32;
        let mut spans: Vec<Option<[f32; 2]>> = vec![None; cards.len()];
        for (index, card) in cards.iter_mut().enumerate().rev() {
            card.column = spans[index].map_or_else(
                || {
                    next_column -= 1.0;
                    next_column + 0.5
                },
                |[left, right]| left.midpoint(right),
            );
            if let Some(parent) = card.parent {
                spans[parent].get_or_insert([card.column; 2])[0] = card.column;
            }
        }
        cards
    }

    fn drawing(&self, voice: &Voice) -> Result<Drawing> {
        let cards = self.cards();
        if columns(&cards) > MOST_COLUMNS {
            return Err(Error::TooLarge(format!(
                "a figure takes at most {MOST_COLUMNS} calls side by side"
            )));
        }
        let widest = cards
            .iter()
            .flat_map(|card| card.lines(voice))
            .map(|line| text_width(&line, TEXT_SIZE));
        let width = widest.fold(0.0, f32::max).ceil() + 4.0;
        let top_middle = |card: &Card| {
            let level = card.node.goes_on.len() as f32;
            [MARGIN + card.column * (width + GAP[0]), MARGIN + level * (BOX_HEIGHT + GAP[1])]
        };
        let bottom = cards.iter().map(|card| top_middle(card)[1]).fold(0.0, f32::max) + BOX_HEIGHT;
        let size = [columns(&cards) as f32 * (width + GAP[0]) + 2.0 * MARGIN, bottom + MARGIN];
        let mut shapes = Vec::new();
        let mut pen = Pen { origin: [0.0, 0.0], shapes: &mut shapes };
        pen.card(size);
        for card in &cards {
            let [x, top] = top_middle(card);
            let accent = card.node.role.map_or(Tone::Plain, Tone::Phase).colour();
            let (fill, ink, stroke) = match (self.is_in_progress(card.node), &self.step) {
                (true, _) => (accent, CARD, accent),
                (false, None) => (tint(accent), INK, WOOD),
                (false, Some(_)) => (EDGE, INK, EDGE),
            };
            if let Some([above_x, above]) = card.parent.map(|parent| top_middle(&cards[parent])) {
                let middle = top - GAP[1] / 2.0;
                pen.curve(
                    [[above_x, above + BOX_HEIGHT], [above_x, middle], [x, middle], [x, top]],
                    stroke,
                );
            }
            pen.rounded([x - width / 2.0, top], [width, BOX_HEIGHT], 8.0, fill);
            for (line, baseline) in card.lines(voice).into_iter().zip([21.0, 40.0]) {
                pen.text([x, top + baseline], TEXT_SIZE, true, ink, line);
            }
        }
        let description = voice.say(&Message::TreeDescription {
            call: calls::brief(Part::Call(self.solution.root()), voice),
        });
        Ok(Drawing { size, description, shapes })
    }
}

impl Card<'_> {
    /// The call, and below it its own moves or, if it is cut, how many it has in all.
    fn lines(&self, voice: &Voice) -> [String; 2] {
        let numbered = |node: &&Node| {
            let Part::Move(single) = node.part else { return None };
            Some(format!(
                "#{} {}→{}",
                node.step.brief(),
                voice.label(single.from),
                voice.label(single.to)
            ))
        };
        let own = match self.node.cut_moves.clone() {
            Some(moves) => voice.say(&Message::Moves { moves }),
            None => self.moves.iter().filter_map(numbered).collect::<Vec<_>>().join(", "),
        };
        [calls::brief(Part::Call(self.call), voice), own]
    }
}

/// How many cards have none below them. A card's first child comes right after it.
fn columns(cards: &[Card]) -> usize {
    let has_children =
        |index: usize| cards.get(index + 1).is_some_and(|next| next.parent == Some(index));
    (0..cards.len()).filter(|&index| !has_children(index)).count()
}

fn branches(node: &Node) -> String {
    let Some((has_siblings_below, outer)) = node.goes_on.split_last() else { return String::new() };
    let rails = outer.iter().map(|&goes_on| if goes_on { "│  " } else { "   " });
    rails.chain([if *has_siblings_below { "├─ " } else { "└─ " }]).collect()
}
