//! Each guard, on files and listeners that the test makes, and with the guard off to show that it matters.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::tempdir;

use crate::{HANOI, has_a_sandbox, shell};

const RIGHT: &str = include_str!("../../docs/examples/class/recursive.py");
const ON_AND_OFF: [(&str, bool); 2] = [("", true), ("--no-sandbox", false)];

/// The JSON report on a right program that first does this.
fn after(folder: &Path, accident: &str, flags: &str) -> Value {
    let imports = "import os, shutil, socket, subprocess, tempfile, time";
    fs::write(folder.join("a.py"), format!("{imports}\n{accident}\n{RIGHT}")).unwrap();
    let line = format!("SECRET=cormorant $H test homework a.py --disks 3 --json {flags}");
    let (_, report, errors) = shell(folder, &line);
    serde_json::from_str(&report).expect(&errors)
}

#[test]
fn the_users_files_stay_as_they_are() {
    let accidents = [
        "open(it, 'a').write('x')",
        "os.remove(it)",
        "os.truncate(it, 0)",
        "os.rename(it, 'mine')",
        "os.chmod(it, 0o777)",
        "os.utime(it, (0, 0))",
    ];
    for accident in accidents.iter().filter(|_| has_a_sandbox()) {
        for (flags, is_guarded) in [ON_AND_OFF[0], ON_AND_OFF[1], ("--run python3", true)] {
            let folder = tempdir().unwrap();
            let marks = folder.path().join("marks");
            fs::write(&marks, "kept").unwrap();
            let state = || marks.metadata().map(|it| (it.len(), it.mode(), it.mtime())).ok();
            let before = state();
            after(folder.path(), &format!("it = {marks:?}; {accident}"), flags);
            assert_eq!(state() == before, is_guarded, "{accident} {flags}");
        }
    }
}

#[test]
fn nothing_of_the_users_reaches_a_report() {
    let folder = tempdir().unwrap();
    let private = folder.path().join("private");
    fs::write(&private, "cormorant").unwrap();
    let leaks = [
        format!("open({private:?}).read()"),
        "os.environ['SECRET']".into(),
        "'cormorant' * ('SECRET' in open(f'/proc/{os.getppid()}/environ').read())".into(),
    ];
    fs::write(folder.path().join("a.c"), format!("#include {private:?}\nint main() {{}}")).unwrap();
    for (flags, is_guarded) in ON_AND_OFF.into_iter().filter(|_| has_a_sandbox()) {
        for leak in &leaks {
            let report = after(folder.path(), &format!("exit({leak})"), flags).to_string();
            assert_eq!(!report.contains("cormorant"), is_guarded, "{report}");
        }
        let report = shell(folder.path(), &format!("$H test a.c {flags}")).1;
        assert_eq!(!report.contains("cormorant"), is_guarded, "{report}");
    }
}

#[test]
fn no_socket_or_signal_leaves_it() {
    for (flags, is_guarded) in ON_AND_OFF.into_iter().filter(|_| has_a_sandbox()) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("socket");
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let local = UnixListener::bind(&path).unwrap();
        // It waits on a pipe, so it ends with this test whatever happens.
        let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let ports = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
        for attempt in [
            format!("socket.create_connection(('127.0.0.1', {}))", ports[0]),
            format!("socket.socket(type=2).sendto(b'x', ('127.0.0.1', {}))", ports[1]),
            format!("socket.socket(socket.AF_UNIX).connect({path:?})"),
            format!("os.kill({}, 15)", other.id()),
        ] {
            let report = after(folder.path(), &attempt, flags);
            assert_eq!(report["reason"] == "denied", is_guarded, "{report}");
        }
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
        local.set_nonblocking(true).unwrap();
        let reached = [tcp.accept().is_ok(), udp.recv(&mut [0]).is_ok(), local.accept().is_ok()];
        assert_eq!(reached, [!is_guarded; 3]);
        assert_eq!(other.try_wait().unwrap().is_none(), is_guarded);
        other.kill().and(other.wait()).unwrap();
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_system_calls_x32_number_is_no_way_round() {
    let asks_its_id = "import ctypes; ctypes.CDLL(None, use_errno=True).syscall(0x40000000 + 39)\n\
                       assert ctypes.get_errno() == 13";
    for (flags, is_guarded) in ON_AND_OFF.into_iter().filter(|_| has_a_sandbox()) {
        let report = after(tempdir().unwrap().path(), asks_its_id, flags);
        assert_eq!(report["outcome"] == "accepted", is_guarded, "{report}");
    }
}

#[test]
fn each_run_gets_the_supplied_files_afresh() {
    let folder = tempdir().unwrap();
    let state = folder.path().join("state");
    fs::write(&state, "new").unwrap();
    for spoils in
        ["open('state', 'w')", "os.remove('state')", "os.remove('state'); os.mkdir('state')"]
    {
        let program = format!("import os\nassert open('state').read()\n{spoils}\n{RIGHT}");
        fs::write(folder.path().join("a.py"), program).unwrap();
        let (status, report, _) =
            shell(folder.path(), "$H test homework a.py --disks 1..3 --with state");
        assert_eq!(status, 0, "{report}");
    }
    assert_eq!(fs::read_to_string(state).unwrap(), "new");
}

#[test]
fn what_was_denied_can_be_allowed() {
    let folder = tempdir().unwrap();
    let labels = folder.path().join("labels");
    fs::write(&labels, "").unwrap();
    let report = |flags| after(folder.path(), &format!("open({labels:?})"), flags);
    assert_eq!(report("")["hint"].to_string().contains("--allow"), has_a_sandbox());
    assert_eq!(report("--allow labels")["outcome"], "accepted");
}

#[test]
fn an_ordinary_program_does_not_notice() {
    let habits = "open('notes', 'w').write('x'); shutil.copy2('notes', 'copy')\n\
                  tempfile.TemporaryFile(); subprocess.run(['true'], check=True)";
    let folder = tempdir().unwrap();
    assert_eq!(after(folder.path(), habits, "")["outcome"], "accepted");
    fs::copy("docs/examples/11729/main.c", folder.path().join("a.c")).unwrap();
    let line = "$H test 2165 a.c --run \"sh -c 'cc {file} -o a && ./a'\"";
    assert_eq!(shell(folder.path(), line).0, 0);
}

#[test]
fn a_virtual_environment_and_a_launcher_in_the_home_both_work() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.py"), format!("import course\n{RIGHT}")).unwrap();
    let line = r#"python3 -m venv --without-pip env && touch "$(echo env/lib/*/site-packages)/course.py"
                  mkdir bin; printf '#!/bin/sh\nexec ~/env/bin/python "$@"' >bin/python3; chmod +x bin/*
                  HOME=$PWD PATH=$PWD/bin:$PATH $H test a.py"#;
    let (status, report, errors) = shell(folder.path(), line);
    assert_eq!(status, 0, "{report}{errors}");
}

#[test]
fn memory_files_and_processes_are_limited() {
    let folder = tempdir().unwrap();
    let grows = "kept = b'x' * (60 << 20); time.sleep(1)";
    let in_threes = "parent = os.fork() and os.fork()\nkept = b'x' * (60 << 20); time.sleep(3)\nparent or os._exit(0)";
    let threads = "import threading\nfor _ in range(2000): threading.Thread(target=time.sleep, args=[5]).start()";
    let logs = "for name in 'abc': open(name, 'w').truncate(100 << 20)";
    let unnamed = "kept = [tempfile.TemporaryFile() for _ in 'abc']\n\
                   for file in kept: os.posix_fallocate(file.fileno(), 0, 100 << 20)\ntime.sleep(3)";
    for (accident, outcome) in [
        (grows, "accepted"),
        (in_threes, "memory-limit"),
        (threads, "memory-limit"),
        (logs, "output-limit"),
        (unnamed, "output-limit"),
    ] {
        let report = after(folder.path(), accident, "--memory-limit 150M");
        assert_eq!(report["outcome"], outcome, "{accident}");
    }
}

/// A kernel that lacks one part is made by a filter on the thread that starts the command.
#[test]
fn with_only_part_of_a_sandbox_a_class_is_refused_and_one_file_runs() {
    for call in [libc::SYS_landlock_create_ruleset, libc::SYS_seccomp] {
        let statuses = thread::spawn(move || {
            let (calls, lacks) =
                ([(call, Vec::new())].into(), SeccompAction::Errno(libc::ENOSYS as u32));
            let architecture = std::env::consts::ARCH.try_into().unwrap();
            let filter = SeccompFilter::new(calls, SeccompAction::Allow, lacks, architecture);
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            ["class/recursive.py", "class", "--students class", "class --no-sandbox"].map(|words| {
                let (status, _, errors) =
                    shell("docs/examples".as_ref(), &format!("'{HANOI}' test {words}"));
                (status, errors.contains("Linux 6.12"))
            })
        });
        assert_eq!(statuses.join().unwrap(), [(0, false), (2, true), (2, true), (1, false)]);
    }
}
