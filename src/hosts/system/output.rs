//! Files that the user names for us to write. Nothing is overwritten unasked,
//! and nothing appears at the path until it is complete.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;
use tempfile::{NamedTempFile, TempDir};

/// How the name of a file starts while it is being written.
pub const HIDDEN_PREFIX: &str = ".encore-";

/// What to do about a file that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// It stays, and the writing fails.
    Keep,
    /// It is replaced.
    Replace,
}

/// A path to write to.
#[derive(Clone, Debug)]
pub struct Destination {
    /// Where it goes.
    pub path: PathBuf,
    /// What becomes of a file that is there.
    pub existing: Existing,
}

impl Destination {
    /// Refuses a path that is one of the command's `inputs`, even if forced.
    /// The input `-` is whatever standard input reads.
    pub fn sparing<'a>(
        self,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self> {
        // Comparing opens both files, and opening a named pipe would block.
        let ours = self.path.is_file().then(|| Handle::from_path(&self.path));
        let same = |input: &Path| {
            let its = match input.to_str() {
                Some("-") => Some(Handle::stdin()),
                _ => input.is_file().then(|| Handle::from_path(input)),
            };
            matches!((&ours, &its), (Some(Ok(a)), Some(Ok(b))) if a == b)
        };
        if inputs.into_iter().any(same) {
            bail!(
                "{}: it is an input; choose another name",
                self.path.display()
            );
        }
        Ok(self)
    }

    /// Fails now if the file could not be written later.
    pub fn probe(&self) -> Result<()> {
        self.stage().map(drop)
    }

    /// Starts the file under a temporary name beside its path.
    pub fn stage(&self) -> Result<Staged> {
        let shown = self.path.display();
        if self.path.exists() && !self.path.is_file() {
            bail!("{shown}: it is a folder or a device; name a file");
        }
        if self.existing == Existing::Keep
            && self.path.symlink_metadata().is_ok()
        {
            bail!("{shown}: it exists already; add --force to replace it");
        }
        // A link keeps pointing where it did.
        let path = fs::canonicalize(&self.path).unwrap_or(self.path.clone());
        if !folder_of(&path).is_dir() {
            bail!("{shown}: its folder does not exist; create it first");
        }
        let file = hidden(0o666).tempfile_in(folder_of(&path));
        let file = file.map_err(|error| io::Error::from(error.kind()));
        let to = Self { path, existing: self.existing };
        Ok(Staged { file: file.with_context(|| self.failure())?, to })
    }

    /// A hidden folder beside the path, for another program to make the file
    /// in.
    pub fn temp_folder(&self) -> Result<TempDir> {
        let staged = self.stage()?;
        hidden(0o700)
            .tempdir_in(folder_of(&staged.to.path))
            .with_context(|| self.failure())
    }

    /// Moves a file that was made in the [`temp_folder`](Self::temp_folder) to the
    /// path.
    pub fn adopt(&self, made: &Path) -> Result<()> {
        let Staged { file, to } = self.stage()?;
        // Windows may refuse to rename over a file that is open.
        let closed = file.into_temp_path();
        fs::rename(made, &closed).with_context(|| self.failure())?;
        let named = match to.existing {
            Existing::Keep => closed.persist_noclobber(&to.path),
            Existing::Replace => closed.persist(&to.path),
        };
        named.map_err(|failed| failed.error).with_context(|| self.failure())
    }

    /// Writes the whole file.
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let staged = self.stage()?;
        staged.file().write_all(bytes).with_context(|| self.failure())?;
        staged.commit()
    }

    /// Writes the whole file so that a power cut leaves the old one or the new.
    pub fn write_durably(&self, bytes: &[u8]) -> Result<()> {
        let staged = self.stage()?;
        let written = staged.file().write_all(bytes);
        written
            .and_then(|()| staged.file().sync_all())
            .with_context(|| self.failure())?;
        staged.commit()?;
        sync(&self.path).with_context(|| self.failure())
    }

    /// The start of the message for any failure to write it.
    pub fn failure(&self) -> String {
        format!("{}: it cannot be written", self.path.display())
    }
}

/// A file that is being written. Dropped, it leaves no trace.
pub struct Staged {
    file: NamedTempFile,
    to: Destination,
}

impl Staged {
    /// The file, to write to.
    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Gives it its real name.
    pub fn commit(self) -> Result<()> {
        let named = match self.to.existing {
            Existing::Keep => self.file.persist_noclobber(&self.to.path),
            Existing::Replace => self.file.persist(&self.to.path),
        };
        named
            .map(drop)
            .map_err(|failed| failed.error)
            .with_context(|| self.to.failure())
    }
}

/// Makes a file and its name survive a power cut.
pub fn sync(path: &Path) -> io::Result<()> {
    File::options().append(true).open(path)?.sync_all()?;
    // Not every system can sync a folder, and the folder may itself be new.
    for folder in folder_of(path).ancestors().take(2) {
        let _ = File::open(folder).and_then(|it| it.sync_all());
    }
    Ok(())
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Makes hidden temporary names with ordinary permissions, not private ones.
pub fn hidden(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(HIDDEN_PREFIX);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    #[cfg(not(unix))]
    let _ = mode;
    builder
}

/// Creates a file like `wish`, numbering its name if that is taken. Two
/// programs that try at once get different files.
pub fn claim(wish: &Path) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder_of(wish))?;
    let mut path = wish.to_owned();
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return Ok((path, created?)),
        }
        number += 1;
        let mut name = wish.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(wish.extension().unwrap_or_default());
        path.set_file_name(name);
    }
}

/// Writes a file so that a power cut leaves the old one or the new.
pub fn replace(path: PathBuf, bytes: &[u8]) -> io::Result<()> {
    let written =
        Destination { path, existing: Existing::Replace }.write_durably(bytes);
    written.map_err(|error| io::Error::other(error.root_cause().to_string()))
}

/// Writes a file that is named like `wish`, or leaves none.
pub fn save_new(wish: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (path, mut file) = claim(wish)?;
    let written = file.write_all(bytes);
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(&path);
    }
    written.map(|()| path)
}
