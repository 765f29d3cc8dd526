//! A replay, a code or a tape, opened and read a tick at a time.

use std::io::Read;
use std::vec;

use super::block_reader::{BlockReader, cut_in_header};
use super::codec::MAGIC;
use super::{
    End, Fault, Header, HeldInput, LARGEST_FILE, Tick, WholeRun, code,
};
use crate::game::Registry;
use crate::sim::{Fingerprint, Input};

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
    chain: Fingerprint,
    end: Option<End>,
}

impl<'a> TickReader<'a> {
    /// Reads a replay, a code or a tape, whichever the bytes are.
    pub fn read(
        games: Registry,
        source: impl Read + Send + 'a,
    ) -> Result<Self, Fault> {
        Self::sniff(Box::new(source), |bytes| {
            let (header, holds) = super::tape::parse(games, bytes)
                .map_err(|error| Fault::Unreadable(error.to_string()))?;
            Ok(Self::new(header, None, holds))
        })
    }

    /// Reads bytes that must hold checks: a replay or a code.
    pub fn read_replay(source: impl Read + Send + 'a) -> Result<Self, Fault> {
        Self::sniff(Box::new(source), |_| {
            Err(Fault::Unreadable(
                "it is not a replay or a code (if it is a tape, that holds no \
                 checks: make a replay of it with `encore record`)"
                    .into(),
            ))
        })
    }

    fn sniff(
        mut source: Source<'a>,
        otherwise: impl FnOnce(&[u8]) -> Result<Self, Fault>,
    ) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        (&mut source).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        if bytes == MAGIC {
            let (header, blocks) = BlockReader::after_magic(source)?;
            return Ok(Self::new(header, Some(blocks), Vec::new()));
        } else if MAGIC.starts_with(&bytes) {
            return Err(cut_in_header());
        }
        source.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(Fault::too_large());
        }
        let Some(run) = code::read(&bytes) else { return otherwise(&bytes) };
        let WholeRun { header, holds, result, chain } = run?;
        let end = Some(End::Whole(Some(result)));
        Ok(Self {
            form: Form::Code,
            chain,
            end,
            ..Self::new(header, None, holds)
        })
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
            chain: Fingerprint::default(),
            end: None,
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

    /// What all the fingerprints of a code must chain to.
    pub fn whole_chain(&self) -> Option<Fingerprint> {
        (self.form == Form::Code).then_some(self.chain)
    }

    /// Tells why there is no next tick, if there is none.
    pub fn peek(&mut self) -> Result<(), End> {
        while self.hold.ticks == 0 {
            match self.holds.next() {
                Some(hold) => self.hold = hold,
                None => self.next_block()?,
            }
        }
        Ok(())
    }

    /// The next tick, or why there is none.
    pub fn next_tick(&mut self) -> Result<Tick, End> {
        self.peek()?;
        self.hold.ticks -= 1;
        let check = self.checks.next();
        let ends_block = check.is_some() && self.checks.len() == 0;
        let chain = ends_block.then_some(self.chain);
        Ok(Tick { input: self.hold.input, check, chain })
    }

    /// Passes over `most` ticks, or all that are left. Tells how many that was.
    pub fn skip(&mut self, most: u32) -> u32 {
        (0..most).take_while(|_| self.next_tick().is_ok()).count() as u32
    }

    fn next_block(&mut self) -> Result<(), End> {
        let block = match (&self.end, &mut self.blocks) {
            (Some(end), _) => Err(end.clone()),
            (None, Some(blocks)) => blocks.block(),
            (None, None) => Err(End::Whole(None)),
        };
        let block = block.inspect_err(|end| self.end = Some(end.clone()))?;
        self.holds = block.holds.into_iter();
        self.checks = block.checks.into_iter();
        self.chain = block.chain;
        Ok(())
    }
}
