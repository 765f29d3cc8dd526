//! A replay, a code or a tape, opened and read a tick at a time.

use std::io::{Cursor, Read};
use std::vec;

use super::block_reader::BlockReader;
use super::tape::parse;
use super::{
    Document, Fault, Header, HeldInput, Summary, Tick, WholeRun, only_post,
};
use crate::engine::game::Registry;
use crate::engine::sim::{Fingerprint, Input};

type Source<'a> = Box<dyn Read + Send + 'a>;

/// How a run is written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// With a check of each tick.
    Replay,
    /// With one check of them all.
    Code,
    /// With none.
    Tape,
}

/// The ticks of a run. A replay is streamed, so its length costs no memory.
pub struct TickReader<'a> {
    header: Header,
    form: Form,
    /// Only a replay has any. Otherwise the holds are all here from the start.
    blocks: Option<BlockReader<Source<'a>>>,
    hold: HeldInput,
    holds: vec::IntoIter<HeldInput>,
    checks: vec::IntoIter<u8>,
    digest: Fingerprint,
    /// The result that the file states, once that has been read.
    result: Option<Summary>,
    fault: Option<Fault>,
}

impl<'a> TickReader<'a> {
    /// Reads a replay, a code or a tape, whichever the bytes are.
    pub fn read(
        games: Registry,
        source: impl Read + Send + 'a,
    ) -> Result<Self, Fault> {
        Self::open(Box::new(source), Some(games))
    }

    /// Reads bytes that must hold checks: a replay or a code.
    pub fn read_replay(source: impl Read + Send + 'a) -> Result<Self, Fault> {
        Self::open(Box::new(source), None)
    }

    /// Reads the one run of a file. Without `games`, a tape is refused.
    fn open(
        mut source: Source<'a>,
        games: Option<Registry>,
    ) -> Result<Self, Fault> {
        match (Document::read(&mut source)?, games) {
            (Document::Replay, _) => {
                let (header, blocks) = BlockReader::after_magic(source)?;
                Ok(Self::new(header, Some(blocks), Vec::new()))
            }
            (Document::Tape(bytes), Some(games)) => {
                let (header, holds) = parse(games, &bytes)
                    .map_err(|error| Fault::Unreadable(error.to_string()))?;
                Ok(Self::new(header, None, holds))
            }
            (Document::Tape(_), None) => Err(Fault::Unreadable(
                "it is a tape, not a replay, and holds no checks: make a \
                 replay of it with the `record` command"
                    .into(),
            )),
            (Document::Page(runs), _) => {
                let run = runs.into_iter().next().ok_or_else(Fault::no_run)?;
                Self::open(Box::new(Cursor::new(run)), games)
            }
            (Document::Mixed(runs), _) => {
                Err(Fault::several(runs.len(), "run"))
            }
            (Document::Text(posts), _) => {
                Ok(Self::of_code(only_post(posts)?.codes[0].unpack()?))
            }
        }
    }

    fn of_code(WholeRun { header, holds, result, digest }: WholeRun) -> Self {
        let result = Some(result);
        Self {
            form: Form::Code,
            digest,
            result,
            ..Self::new(header, None, holds)
        }
    }

    fn new(
        header: Header,
        blocks: Option<BlockReader<Source<'a>>>,
        holds: Vec<HeldInput>,
    ) -> Self {
        Self {
            header,
            form: blocks.as_ref().map_or(Form::Tape, |_| Form::Replay),
            blocks,
            hold: HeldInput { ticks: 0, input: Input::IDLE },
            holds: holds.into_iter(),
            checks: vec::IntoIter::default(),
            digest: Fingerprint::default(),
            result: None,
            fault: None,
        }
    }

    /// What the file says before its first tick.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// How it is written down.
    pub fn form(&self) -> Form {
        self.form
    }

    /// The digest that a code states.
    pub fn whole_digest(&self) -> Option<Fingerprint> {
        (self.form == Form::Code).then_some(self.digest)
    }

    /// The result that the file states. A replay's is known after its last tick,
    /// and a tape has none.
    pub fn stated_result(&self) -> Option<Summary> {
        self.result
    }

    /// Whether there is another tick.
    #[inline(always)]
    pub fn has_tick(&mut self) -> Result<bool, Fault> {
        while self.hold.ticks == 0 {
            match self.holds.next() {
                Some(hold) => self.hold = hold,
                None if self.next_block()? => {}
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The next tick, or none after the last.
    #[inline(always)]
    pub fn next_tick(&mut self) -> Result<Option<Tick>, Fault> {
        if !self.has_tick()? {
            return Ok(None);
        }
        self.hold.ticks -= 1;
        let check = self.checks.next();
        let ends_block = check.is_some() && self.checks.len() == 0;
        let digest = ends_block.then_some(self.digest);
        Ok(Some(Tick { input: self.hold.input, check, digest }))
    }

    /// Passes over `most` ticks, or all that are left. Tells how many that was.
    pub fn skip(&mut self, most: u32) -> u32 {
        let has_next = |_: &u32| matches!(self.next_tick(), Ok(Some(_)));
        (0..most).take_while(has_next).count() as u32
    }

    /// Takes in the next block, and tells whether there was one.
    #[inline(never)]
    fn next_block(&mut self) -> Result<bool, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let Some(blocks) = &mut self.blocks else { return Ok(false) };
        let block =
            blocks.block().inspect_err(|it| self.fault = Some(it.clone()))?;
        let Some(block) = block else {
            self.result = blocks.result;
            self.blocks = None;
            return Ok(false);
        };
        self.holds = block.holds.into_iter();
        self.checks = block.checks.into_iter();
        self.digest = block.digest;
        Ok(true)
    }
}
