//! What a code's body holds, in order. It is stored, so any change needs a new version.
//!
//! Each step is given what to write, and returns what was written or read. A reader is given empty values.

use super::{
    WinningRun,
    numbers::{Numbers, Topic},
    range_coder::Coder,
    words::WORDS,
};
use crate::{
    blueprint::{Blueprint, Piece, Values},
    levels::{LevelInfo, StarMarks},
    run::{Action, Ending, Outcome},
};
use anyhow::{Context, Result, bail, ensure};

const MOST_PIECES: usize = 1000;
const MOST_FIELDS: usize = 32;
const LONGEST_NAME: usize = 64;
/// Different ones, of kinds and of fields together.
const MOST_NAMES: usize = 200;
const MOST_INPUTS: usize = 20_000;
const MOST_DIFFERENT_ACTIONS: usize = 2000;
/// An hour.
const MOST_TICKS: u32 = 60 * 60 * 60;
/// Actions that come later than this in their list share their odds.
const ACTIONS_WITH_ODDS: u32 = 31;
/// An action's value is short if it is a whole number of these.
const STEPS_IN_ONE: f32 = 64.0;
/// The series of the pieces' places. Each field has one after these.
const X: u32 = 0;
const Y: u32 = 1;

pub struct Layout<C> {
    numbers: Numbers<C>,
    /// Of kinds and fields, in the order that they first came.
    names: Vec<String>,
    actions: Vec<Action>,
}

impl<C: Coder> Layout<C> {
    pub fn new(coder: C) -> Self {
        Self {
            numbers: Numbers::new(coder),
            names: Vec::new(),
            actions: Vec::new(),
        }
    }

    pub fn into_coder(self) -> C {
        self.numbers.coder
    }

    pub fn blueprint(&mut self, given: &Blueprint) -> Result<Blueprint> {
        Ok(Blueprint {
            game: self.word(&given.game)?,
            title: self.text(&given.title, LevelInfo::LONGEST_TITLE)?,
            hint: self.text(&given.hint, LevelInfo::LONGEST_HINT)?,
            theme: self.scenery(given.theme.as_deref())?,
            backdrop: self.scenery(given.backdrop.as_deref())?,
            marks: StarMarks {
                two_stars: self.number(given.marks.two_stars),
                three_stars: self.number(given.marks.three_stars),
                forgives_lost_life: self.number(given.marks.forgives_lost_life.into()) != 0,
            },
            fields: self.fields(&given.fields, &Values::new())?,
            pieces: self.pieces(&given.pieces)?,
        })
    }

    pub fn run(&mut self, given: &WinningRun) -> Result<WinningRun> {
        let rules = self.number(given.rules);
        let outcome = Outcome {
            score: self.number(given.outcome.score),
            ticks: self.number(given.outcome.ticks),
            speed: self.number(given.outcome.speed),
            ending: Ending::Won {
                stars: self.number(given.outcome.record().stars),
            },
        };
        ensure!(
            outcome.ticks <= MOST_TICKS,
            "its run takes more than an hour"
        );
        let inputs = self.inputs(&given.inputs, outcome.ticks)?;
        Ok(WinningRun {
            rules,
            outcome,
            inputs,
        })
    }

    fn number(&mut self, given: u32) -> u32 {
        self.numbers.number(Topic::Other, given)
    }

    fn text(&mut self, given: &str, most: usize) -> Result<String> {
        let length = self
            .numbers
            .count(given.chars().count(), most, "letters in a text")?;
        let mut given = given.chars();
        let letter = |_| {
            let number = self
                .numbers
                .number(Topic::Letter, given.next().unwrap_or_default().into());
            char::from_u32(number).context("it has a sign that is no letter")
        };
        (0..length).map(letter).collect()
    }

    /// Its place in `WORDS` from 1, or else 0 and its letters.
    fn word(&mut self, given: &str) -> Result<String> {
        let known = WORDS.split(' ').position(|word| word == given);
        match self
            .numbers
            .number(Topic::Word, counted_from_one(known))
            .checked_sub(1)
        {
            None => self.text(given, LONGEST_NAME),
            Some(index) => {
                let word = WORDS.split(' ').nth(index as usize);
                Ok(word
                    .context("it has a name that does not exist")?
                    .to_owned())
            }
        }
    }

    fn scenery(&mut self, given: Option<&str>) -> Result<Option<String>> {
        let name = self.word(given.unwrap_or_default())?;
        Ok((!name.is_empty()).then_some(name))
    }

    /// Its place in `names` from 1, or else 0 and the word. Returns its index there.
    fn name(&mut self, topic: Topic, given: &str) -> Result<usize> {
        let known = self.names.iter().position(|name| name == given);
        let Some(index) = self
            .numbers
            .number(topic, counted_from_one(known))
            .checked_sub(1)
        else {
            ensure!(
                self.names.len() < MOST_NAMES,
                "it has too many kinds of piece"
            );
            let name = self.word(given)?;
            self.names.push(name);
            return Ok(self.names.len() - 1);
        };
        ensure!(
            (index as usize) < self.names.len(),
            "it has a name that does not exist"
        );
        Ok(index as usize)
    }

    /// Their names, unless those are the `last` ones, and each value as a step from its last.
    fn fields(&mut self, given: &Values, last: &Values) -> Result<Values> {
        let are_others = !given.keys().eq(last.keys());
        let mut fields = last.clone();
        if self
            .numbers
            .number(Topic::HasOtherFields, are_others.into())
            != 0
        {
            fields.clear();
            let mut names = given.keys();
            for _ in 0..self
                .numbers
                .count(given.len(), MOST_FIELDS, "fields on a piece")?
            {
                let index = self.name(Topic::Other, names.next().map_or("", String::as_str))?;
                fields.insert(self.names[index].clone(), 0);
            }
        }
        for (name, value) in &mut fields {
            let series = Y + counted_from_one(self.names.iter().position(|known| known == name));
            let given = given.get(name).copied().unwrap_or_default();
            *value = self.numbers.step(series, *value, given);
        }
        Ok(fields)
    }

    fn pieces(&mut self, given: &[Piece]) -> Result<Vec<Piece>> {
        let none = Piece::default();
        let mut pieces: Vec<Piece> = Vec::new();
        let mut kind = 0;
        for index in 0..self.numbers.count(given.len(), MOST_PIECES, "pieces")? {
            let given = given.get(index).unwrap_or(&none);
            let last = pieces.last().unwrap_or(&none);
            kind = self.name(Topic::Kind(kind), &given.kind)? as u32;
            let name = self.names[kind as usize].clone();
            let twin = pieces
                .iter()
                .rfind(|piece| piece.kind == name)
                .unwrap_or(&none);
            let piece = Piece {
                kind: name,
                x: self.numbers.step(X, last.x, given.x),
                y: self.numbers.step(Y, last.y, given.y),
                group: self.group(kind, index, last.group, given.group)?,
                fields: self.fields(&given.fields, &twin.fields)?,
            };
            pieces.push(piece);
        }
        Ok(pieces)
    }

    /// 0 for none, 1 for that of the `last` piece, or else 1 more than how far back it is.
    fn group(
        &mut self,
        kind: u32,
        index: usize,
        last: Option<usize>,
        given: Option<usize>,
    ) -> Result<Option<usize>> {
        let number = match given {
            None => 0,
            _ if given == last => 1,
            Some(group) => 1 + index.saturating_sub(group) as u32,
        };
        Ok(match self.numbers.number(Topic::Group(kind), number) {
            0 => None,
            1 => last,
            number => {
                let group = index.checked_sub(number as usize - 1);
                Some(group.context("a piece belongs to a group that is not there")?)
            }
        })
    }

    /// Each is the ticks since the last, and its place in `actions` from 1, or else 0 and the action.
    fn inputs(&mut self, given: &[(u32, Action)], ticks: u32) -> Result<Vec<(u32, Action)>> {
        let mut inputs = Vec::new();
        let mut tick = 0_u32;
        let mut last = 0;
        for index in 0..self.numbers.count(given.len(), MOST_INPUTS, "inputs")? {
            let (given_tick, given) = given.get(index).unwrap_or(&(0, Action::Start));
            let wait = self
                .numbers
                .number(Topic::Wait(last), given_tick.saturating_sub(tick));
            tick = tick.saturating_add(wait);
            ensure!(tick <= ticks, "its run goes on after its end");
            let known = self.actions.iter().position(|action| action == given);
            let mut number = self
                .numbers
                .number(Topic::Action(last), counted_from_one(known));
            if number == 0 {
                ensure!(
                    self.actions.len() < MOST_DIFFERENT_ACTIONS,
                    "its run has too many different inputs"
                );
                let action = self.action(given)?;
                self.actions.push(action);
                number = self.actions.len() as u32;
            }
            let action = self.actions.get(number as usize - 1);
            inputs.push((
                tick,
                action
                    .context("its run has an input that does not exist")?
                    .clone(),
            ));
            last = number.min(ACTIONS_WITH_ODDS);
        }
        Ok(inputs)
    }

    fn action(&mut self, given: &Action) -> Result<Action> {
        let (kind, name, value) = match given {
            Action::Start => (0, "", 0.0),
            Action::Flap => (1, "", 0.0),
            Action::Steer(value) => (2, "", *value),
            Action::Aim(value) => (3, "", *value),
            Action::Launch => (4, "", 0.0),
            Action::PowerUp(slot) => (4 + u32::from(*slot), "", 0.0),
            Action::PlayOn => (8, "", 0.0),
            Action::Do(name, value) => (9, name.as_str(), *value),
            Action::Tune(..) | Action::Untune(_) | Action::Restore(_) => {
                bail!("a code cannot hold {given:?}")
            }
        };
        Ok(match self.number(kind) {
            0 => Action::Start,
            1 => Action::Flap,
            2 => Action::Steer(self.value(value)?),
            3 => Action::Aim(self.value(value)?),
            4 => Action::Launch,
            kind @ 5..=7 => Action::PowerUp(kind as u8 - 4),
            8 => Action::PlayOn,
            9 => Action::Do(self.text(name, LONGEST_NAME)?, self.value(value)?),
            _ => bail!("its run has an input that does not exist"),
        })
    }

    /// Its steps up from -1, counted from 1, or else 0 and all its bits. Rounding would change the run.
    fn value(&mut self, given: f32) -> Result<f32> {
        let of_steps = |steps: u32| steps as f32 / STEPS_IN_ONE - 1.0;
        let steps = ((given + 1.0) * STEPS_IN_ONE) as u32;
        let short = (of_steps(steps) == given).then_some(steps as usize);
        let value = match self.number(counted_from_one(short)).checked_sub(1) {
            Some(steps) => of_steps(steps),
            None => f32::from_bits(self.number(given.to_bits())),
        };
        ensure!(
            (-1.0..=1.0).contains(&value),
            "its run has an input that is out of range"
        );
        Ok(value)
    }
}

fn counted_from_one(index: Option<usize>) -> u32 {
    index.map_or(0, |index| index as u32 + 1)
}
