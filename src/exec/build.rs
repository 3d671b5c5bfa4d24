//! From a submission to a command, by way of a temporary folder.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::limits::Limits;
use super::locate::{self, Located, locate};
use super::process::{self, Invocation};
use super::sandbox::{Access, SCRATCH, Sandbox};
use super::{ExecConfig, Launcher};
use crate::error::{cannot_read, quoted};
use crate::judge::{Run, Status};
use crate::language::Message;
use crate::submission::files::temporary_folder;
use crate::submission::toolchains::{STACK_BYTES, Tool, Toolchain};
use crate::submission::{Layout, Submission};

const DRIVER_CLASS: &str = "HanoiDriver";

/// The compiler's run. It is a verdict, where any other error means that there is none.
pub struct CompileError(pub Run);

pub struct Build {
    invocation: Invocation,
    /// Deleted when this is dropped.
    folder: Option<TempDir>,
    /// What the folder held when it was built, but for the `supplied` files, which a run may change.
    entries: Vec<PathBuf>,
    supplied: Vec<PathBuf>,
    layout: Option<Layout>,
}

/// `path` has the program's text, unless it `is_a_copy`.
pub fn build(
    config: &ExecConfig,
    path: &Path,
    program: &Submission,
    call: Option<&String>,
    is_a_copy: bool,
) -> Result<Result<Build, CompileError>> {
    match &config.launcher {
        Launcher::Command(words) => {
            let (words, encoding) = (words.clone(), config.encoding);
            let invocation = Invocation { words, encoding, ..Invocation::default() };
            Ok(Ok(Build::new(config, invocation, None, None)))
        }
        Launcher::Each(words) => each(config, words, path, program, is_a_copy).map(Ok),
        Launcher::Toolchain => {
            let toolchain = program.toolchain.expect("its extension was known when it was opened");
            Recipe { config, program, toolchain, has_a_call: call.is_some() }.build(call)
        }
    }
}

/// The user's own command, on the file. In a sandbox it gets a copy, with only those that it needs.
fn each(
    config: &ExecConfig,
    words: &[String],
    path: &Path,
    program: &Submission,
    is_a_copy: bool,
) -> Result<Build> {
    let folder = temporary_folder()?;
    let mut path = std::path::absolute(path)?;
    if is_a_copy || config.is_confined || !config.supplied.is_empty() {
        for file in &program.files {
            write(&folder.path().join(&file.name), &file.text)?;
        }
        let copy = folder.path().join(&program.files[0].name);
        if !is_a_copy {
            fs::copy(&path, &copy).with_context(|| cannot_read(&path))?;
        }
        path = copy;
    }
    must_not_be_supplied(config, &program.files[0].name)?;
    supply(&config.supplied, folder.path())?;
    must_name_no_file_left_behind(&words[1..], folder.path())?;
    // A word may be a line for a shell, which names more programs and files.
    let named = || words.iter().flat_map(|word| word.split([' ', ';', '&', '|']));
    let find = |word: &str| locate::command(vec![word.into()], Tool::called(word));
    let tools: Vec<_> = named().filter(|_| config.is_confined).filter_map(find).collect();
    let mut access =
        Access { may_link: true, ..Access::new(folder.path(), &tools, &config.allowed) };
    access
        .readable
        .extend(named().map(PathBuf::from).filter(|it| it.is_absolute() && it.is_file()));
    let mut words = filled(words, &path);
    if let Some(program) = find(&words[0].to_string_lossy()) {
        words.splice(..1, program.words);
    }
    let invocation = Invocation {
        encoding: config.encoding,
        ..Invocation::within(folder.path(), words, sandbox(config, access)?)
    };
    Ok(Build::new(config, invocation, Some(folder), None))
}

/// The command runs in another `folder`, and its failure there would pass for the program's.
fn must_name_no_file_left_behind(arguments: &[String], folder: &Path) -> Result<()> {
    let is_left_behind = |word: &&String| {
        word.contains(['.', '/']) && Path::new(word).is_file() && !folder.join(word).exists()
    };
    match arguments.iter().find(is_left_behind) {
        Some(word) => bail!(
            "--run starts in a temporary folder: give {} by its full path, or in --with too",
            quoted(word)
        ),
        None => Ok(()),
    }
}

fn sandbox(config: &ExecConfig, access: Access) -> Result<Option<Rc<Sandbox>>> {
    config.is_confined.then(|| Sandbox::new(access).map(Rc::new)).transpose()
}

impl Build {
    fn new(
        config: &ExecConfig,
        invocation: Invocation,
        folder: Option<TempDir>,
        layout: Option<Layout>,
    ) -> Self {
        let entries = folder.iter().flat_map(|folder| entries(folder.path()));
        let stays = |path: &PathBuf| !path.ends_with(SCRATCH) && !is_supplied(config, path);
        let entries = entries.filter(stays).collect();
        Self { invocation, folder, entries, supplied: config.supplied.clone(), layout }
    }

    /// Removes what the last run left, as a judge does. On some, `./dev/stdin` is the input too.
    pub fn afresh(&self, input: &str) -> Result<Invocation> {
        let Some(folder) = &self.folder else { return Ok(self.invocation.clone()) };
        for path in entries(folder.path()).iter().filter(|path| !self.entries.contains(path)) {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        }
        supply(&self.supplied, folder.path())?;
        fs::create_dir_all(folder.path().join(SCRATCH))?;
        if self.layout.as_ref().is_some_and(|layout| layout.files[0].1.contains("dev/stdin")) {
            write(&folder.path().join("dev/stdin"), input)?;
        }
        Ok(self.invocation.clone())
    }

    pub fn in_own_words(&self, message: &str, program: &Submission) -> String {
        match (&self.layout, &self.folder) {
            (Some(layout), Some(folder)) => in_own_words(message, folder.path(), layout, program),
            _ => message.into(),
        }
    }
}

fn in_own_words(message: &str, folder: &Path, layout: &Layout, program: &Submission) -> String {
    layout.in_own_words(&message.replace(&*folder.join("").to_string_lossy(), ""), program)
}

/// The user's own command, with `{file}` in its words or else after them.
fn filled(words: &[String], path: &Path) -> Vec<OsString> {
    let file = path.to_string_lossy();
    // A word with spaces is a line for some shell, where the name must stay a name.
    let filled = |word: &String| match shlex::try_quote(&file) {
        Ok(quoted) if word.contains(' ') => word.replace("{file}", &quoted),
        _ => word.replace("{file}", &file),
    };
    let mut all: Vec<OsString> = words.iter().map(|word| filled(word).into()).collect();
    all.extend((!words.iter().any(|word| word.contains("{file}"))).then(|| path.into()));
    all
}

fn is_supplied(config: &ExecConfig, path: &Path) -> bool {
    config.supplied.iter().any(|supplied| supplied.file_name() == path.file_name())
}

fn must_not_be_supplied(config: &ExecConfig, own: &Path) -> Result<()> {
    anyhow::ensure!(
        !is_supplied(config, own),
        "the program itself is built as {}, so give the file in --with another name",
        own.display()
    );
    Ok(())
}

/// The course's files replace any of the same name.
fn supply(supplied: &[PathBuf], folder: &Path) -> Result<()> {
    for path in supplied {
        fs::copy(path, folder.join(path.file_name().unwrap_or_default()))
            .with_context(|| cannot_read(path))?;
    }
    Ok(())
}

/// One way to build a submission with its toolchain.
struct Recipe<'a> {
    config: &'a ExecConfig,
    program: &'a Submission,
    toolchain: &'static Toolchain,
    has_a_call: bool,
}

impl Recipe<'_> {
    fn build(&self, call: Option<&String>) -> Result<Result<Build, CompileError>> {
        let Self { config, program, toolchain, .. } = *self;
        let layout = Layout::new(program, toolchain, call.map(|it| &**it), config.judge.is_none())?;
        let folder = temporary_folder()?;
        let tools = self.tools()?;
        for (path, text) in layout.files.iter().rev() {
            write(&folder.path().join(path), text)?;
        }
        must_not_be_supplied(config, &layout.files[0].0)?;
        supply(&config.supplied, folder.path())?;
        fs::create_dir_all(folder.path().join(SCRATCH))?;
        let access = Access::new(folder.path(), &tools, &config.allowed);
        let invocation = |command, access| {
            let words = self.words(command, &layout, folder.path())?;
            let invocation = Invocation::within(folder.path(), words, sandbox(config, access)?);
            anyhow::Ok(Invocation { unset: &["PYTHONUNBUFFERED"], ..invocation })
        };
        let compiled =
            self.compile(&invocation(toolchain.compile, access.clone().with_caches(&tools))?)?;
        if compiled.status != Status::Success {
            let message = compiled.stdout.clone() + &compiled.stderr;
            let stderr = in_own_words(&message, folder.path(), &layout, program);
            let (status, is_confined) = (Status::CompileError, compiled.is_confined);
            return Ok(Err(CompileError(Run { status, stderr, is_confined, ..Run::default() })));
        }
        make_executable(&folder.path().join("program"));
        process::allow_stack(STACK_BYTES);
        let invocation = invocation(toolchain.run, access)?;
        Ok(Ok(Build::new(config, invocation, Some(folder), Some(layout))))
    }

    fn compile(&self, compiler: &Invocation) -> Result<Run> {
        let limits = Limits::for_a_compiler(self.config.memory_limit);
        let compiled = process::run(compiler, "", limits, &self.config.localizer)?;
        match compiled.status {
            Status::Timeout => bail!("the compiler took over {} s", limits.time.length().as_secs()),
            Status::Exceeded(_) => bail!("the compiler took too much memory or disk"),
            _ => Ok(compiled),
        }
    }

    /// Those that its commands start.
    fn tools(&self) -> Result<Vec<Located>> {
        let commands = [self.toolchain.compile, self.toolchain.run];
        let names = commands.iter().filter_map(|command| command.split(' ').next());
        let names = names.filter(|&name| name != "./program");
        let helpers = names.clone().filter_map(|name| Tool::called(name)?.helper);
        names.map(|name| self.tool(name)).chain(helpers.filter_map(locate).map(Ok)).collect()
    }

    fn tool(&self, name: &str) -> Result<Located> {
        locate(name).ok_or_else(|| anyhow!(self.config.localizer.say(&self.missing(name))))
    }

    fn words(&self, command: &str, layout: &Layout, folder: &Path) -> Result<Vec<OsString>> {
        let mut words = command.split_whitespace();
        let mut all = match words.next().unwrap_or_default() {
            "./program" => {
                vec![folder.join("program").with_extension(env::consts::EXE_EXTENSION).into()]
            }
            name => self.tool(name)?.words,
        };
        for word in words {
            match word {
                "{source}" => all.push(layout.files[0].0.clone().into()),
                "{entry}" => all.push(layout.entry.clone().into()),
                "{class}" => all.push(self.main_class(folder).into()),
                "{others}" => {
                    all.extend(self.others().map(|name| Path::new(".").join(name).into()))
                }
                "{driven}" => all.extend(self.has_a_call.then(|| "-Dmain=leftover_main".into())),
                "{classroom}" if self.config.judge.is_none() => {
                    all.extend(self.toolchain.classroom_flags.split(' ').map(OsString::from))
                }
                "{classroom}" => {}
                "{stack}" => {
                    all.extend(cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}").into()))
                }
                _ if cfg!(windows) && word.starts_with("classes:") => {
                    all.push(word.replace(':', ";").into())
                }
                _ => all.push(word.into()),
            }
        }
        Ok(all)
    }

    /// The other files that the compiler must be told of.
    fn others(&self) -> impl Iterator<Item = &Path> {
        let own =
            self.program.files[1..].iter().filter(|file| file.is_compiled).map(|file| &*file.name);
        let is_source = |path: &&PathBuf| {
            Toolchain::of(path).is_some_and(|it| it.language == self.toolchain.language)
        };
        let supplied =
            self.config.supplied.iter().filter(is_source).filter_map(|path| path.file_name());
        indexmap::IndexSet::<_>::from_iter(own.chain(supplied.map(Path::new))).into_iter()
    }

    fn missing(&self, tool: &str) -> Message {
        let Toolchain { language, package, .. } = *self.toolchain;
        Message::MissingTool {
            language: language.into(),
            tool: tool.into(),
            package: package.into(),
        }
    }

    /// The compiled class that has `main`, or what Kotlin calls it. The judges' `Main` comes first.
    fn main_class(&self, folder: &Path) -> String {
        let start = &self.program.start;
        let package = start.package.iter().flat_map(|package| package.split('.'));
        let own = start.main_class.as_deref();
        let classes = entries(&folder.join("classes").join(PathBuf::from_iter(package.clone())));
        let names = classes
            .iter()
            .filter(|class| has_main(class))
            .filter_map(|path| path.file_stem()?.to_str());
        let found = names.min_by_key(|&name| (name != "Main", Some(name) != own, name));
        let name = if self.has_a_call { DRIVER_CLASS } else { found.or(own).unwrap_or("MainKt") };
        package.chain([name]).collect::<Vec<_>>().join(".")
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().expect("it is within a folder"))?;
    Ok(fs::write(path, text)?)
}

/// In a sandbox, a linker cannot do that itself.
fn make_executable(program: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    #[cfg(not(unix))]
    let _ = program;
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Its pool of constants has the name, after its length.
fn has_main(class: &Path) -> bool {
    fs::read(class).is_ok_and(|class| memchr::memmem::find(&class, b"\0\x04main").is_some())
}
