//! What it costs to check a file: how that grows with its size, and the most that a hostile one can ask for.
//!
//! Each check is a process of its own under a cap of 512 MB, which loads the game's content and does what `ninefold check`
//! does. It reports its processor time and its peak memory from `/proc`, so this needs Linux.

mod shapes;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use ninefold_content::{Document, Files, Library, Plan, Report};
use shapes::{GROWING, HOSTILE, Role, WORST};

const RUNS: usize = 7;
const CHILD: &str = "--check";
/// Within a mod, and as good a name as any for a level or a plan.
const FILE: &str = "data/enemies.json";

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Cost {
    milliseconds: f64,
    megabytes: f64,
    /// The message of the first problem.
    answer: String,
}

fn main() -> Fallible<()> {
    if let [_, flag, role, folder] = &env::args().collect::<Vec<_>>()[..]
        && flag == CHILD
    {
        return check_and_report(role, Path::new(folder));
    }

    println!("{:<36}{:>22}{:>22}{:>8}{:>8}", "A level of", "", "ten times as many", "time", "memory");
    for (name, size, text) in GROWING {
        let [small, large] = least_costs(Role::Level, [text(size), text(size * 10)])?;
        let (time, memory) = (large.milliseconds / small.milliseconds, large.megabytes / small.megabytes);
        println!("{:<36}{}{}{time:>7.1}x{memory:>7.1}x", format!("{size} {name}"), small.cells(), large.cells());
    }
    for (title, files, must_name_a_limit) in
        [("Past a limit", &HOSTILE[..], true), ("Within the limits", &WORST, false)]
    {
        println!("\n{title}");
        for (name, role, text) in files {
            let [cost] = least_costs(*role, [text()])?;
            println!("{:<48}{}  {}", format!("{role:?}: {name}"), cost.cells(), cost.answer);
            if cost.answer.contains("the limit of") != must_name_a_limit {
                return Err(format!("{name} is not {}", title.to_lowercase()).into());
            }
        }
    }
    Ok(())
}

/// The files take turns, so that a busy spell of the machine falls on all of them.
fn least_costs<const N: usize>(role: Role, texts: [String; N]) -> Fallible<[Cost; N]> {
    let scratch = tempfile::tempdir()?;
    let folder = |index: usize| scratch.path().join(index.to_string());
    for (index, text) in texts.iter().enumerate() {
        fs::create_dir_all(folder(index).join("data"))?;
        fs::write(folder(index).join(FILE), text)?;
    }
    let mut least = texts.map(|_| Cost { milliseconds: f64::INFINITY, megabytes: 0.0, answer: String::new() });
    for index in (0..N).cycle().take(N * RUNS) {
        let cost = Cost::measure(role, &folder(index))?;
        if cost.milliseconds < least[index].milliseconds {
            least[index] = cost;
        }
    }
    Ok(least)
}

impl Cost {
    fn measure(role: Role, folder: &Path) -> Fallible<Self> {
        let mut capped = Command::new("sh");
        capped.args(["-c", r#"ulimit -v 524288 && exec "$@""#, "sh"]).arg(env::current_exe()?);
        let run = capped.args([CHILD, &format!("{role:?}")]).arg(folder).output()?;
        let printed = String::from_utf8(run.stdout)?;
        let [nanoseconds, kilobytes, answer] = printed.lines().collect::<Vec<_>>()[..] else {
            return Err(format!("{}: {}", run.status, String::from_utf8_lossy(&run.stderr)).into());
        };
        let (milliseconds, megabytes) = (nanoseconds.parse::<f64>()? / 1e6, kilobytes.parse::<f64>()? / 1024.0);
        Ok(Self { milliseconds, megabytes, answer: answer.to_owned() })
    }

    fn cells(&self) -> String {
        format!("{:>9.0} ms{:>7.0} MB", self.milliseconds, self.megabytes)
    }
}

fn check_and_report(role: &str, folder: &Path) -> Fallible<()> {
    let report = check(role, folder).unwrap_or_else(|report| report);
    // The kernel brings a task's time up to date when it yields.
    std::thread::yield_now();
    let (times, status) = (fs::read_to_string("/proc/self/schedstat")?, fs::read_to_string("/proc/self/status")?);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    for figures in [Some(times.as_str()), peak] {
        println!("{}", figures.and_then(|it| it.split_whitespace().next()).ok_or("/proc has no such figure")?);
    }
    println!("{}", report.problems().first().map_or("no problem", |problem| problem.message()));
    Ok(())
}

fn check(role: &str, folder: &Path) -> Result<Report, Report> {
    let is = |other: Role| role == format!("{other:?}");
    let mut folders = vec![Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?];
    if is(Role::Table) {
        folders.push(Files::read(folder)?);
    }
    let library = Library::load(folders)?;
    if is(Role::Level) {
        return Ok(library.compile(&Document::open(&folder.join(FILE))?).report);
    }
    let checked = library.compile(&Document::parse("level.json", br#"{ "waves": [], "endless": true }"#)?);
    let level = checked.level.ok_or(checked.report)?;
    if is(Role::Plan) {
        Plan::compile(&Document::open(&folder.join(FILE))?, &level)?;
    }
    Ok(library.warnings().clone())
}
