//! The system calls that reach past what Landlock guards.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use rustix::fs::Mode;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// With this mask a linker asks for a mode that nothing else does, and that opens a file to no one.
pub const UMASK: Mode = Mode::from_raw_mode(0o067);
const LINKERS_MODE: u64 = 0o710;

// Newer than the `libc` crate's tables, and the same on every architecture.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;
const FS_IOC_FSSETXATTR: u64 = 0x401C_5820;
const SOCKET_TYPE_BITS: u64 = 0xF;

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network, and a way round this filter.
    SYS_socket, SYS_io_uring_setup,
    // Leaving the process group, by which a run is measured and stopped.
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns,
    // Other processes, and what is shared with them or outlives the run.
    SYS_ptrace, SYS_setpriority, SYS_ioprio_set, SYS_keyctl, SYS_add_key, SYS_request_key,
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl,
    SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink,
];

/// These change a process that their first argument names, and 0 is the caller.
const ONLY_ON_ITSELF: [c_long; 5] = [
    SYS_prlimit64,
    SYS_sched_setaffinity,
    SYS_sched_setscheduler,
    SYS_sched_setparam,
    SYS_sched_setattr,
];

/// A file's owner, times and attributes. Copying a file sets them, so they seem to succeed.
#[rustfmt::skip]
const SKIPPED: &[c_long] = &[
    SYS_fchown, SYS_fchownat, SYS_utimensat, FILE_SETATTR,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SETXATTRAT,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_lchown,
    #[cfg(target_arch = "x86_64")] SYS_utime,
    #[cfg(target_arch = "x86_64")] SYS_utimes,
    #[cfg(target_arch = "x86_64")] SYS_futimesat,
];

/// Each with the place of the mode among its arguments. They are skipped too.
const CHANGE_A_MODE: &[(c_long, u8)] = &[
    (SYS_fchmod, 1),
    (SYS_fchmodat, 2),
    (FCHMODAT2, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_chmod, 1),
];

/// A call with no rules always matches.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

pub fn filters(may_link: bool) -> Result<Vec<BpfProgram>> {
    let mut refused = always(REFUSED);
    for call in ONLY_ON_ITSELF {
        refused.insert(call, vec![rule(0, Ne, 0)?]);
    }
    // Even one of a pair of datagram sockets can send to any address.
    let to_anyone =
        [SOCK_DGRAM, SOCK_RAW].map(|kind| rule(1, MaskedEq(SOCKET_TYPE_BITS), kind as u64));
    refused.insert(SYS_socketpair, to_anyone.into_iter().collect::<Result<_>>()?);
    let sets_flags = [FS_IOC_SETFLAGS as u32 as u64, FS_IOC_FSSETXATTR].map(|it| rule(1, Eq, it));
    refused.insert(SYS_ioctl, sets_flags.into_iter().collect::<Result<_>>()?);

    let mut skipped = always(SKIPPED);
    for &(call, mode) in CHANGE_A_MODE {
        let rules = may_link.then(|| rule(mode, Ne, LINKERS_MODE)).transpose()?;
        skipped.insert(call, Vec::from_iter(rules));
    }
    Ok(vec![filter(refused, EACCES)?, filter(skipped, 0)?, without_x32()])
}

/// Where a kernel has x32, each call has a second number, with this bit, which no list here holds.
fn without_x32() -> BpfProgram {
    const X32_BIT: u32 = 0x4000_0000;
    let step = |code: u32, k, jf| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    let load_the_number = step(BPF_LD | BPF_W | BPF_ABS, 0, 0);
    let skip_one_unless_x32 = step(BPF_JMP | BPF_JSET | BPF_K, X32_BIT, 1);
    let refuse = step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES as u32, 0);
    let allow = step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0);
    vec![load_the_number, skip_one_unless_x32, refuse, allow]
}

fn always(calls: &[c_long]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn rule(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn filter(calls: Calls, errno: c_int) -> Result<BpfProgram> {
    let (on_a_match, architecture) = (SeccompAction::Errno(errno as u32), std::env::consts::ARCH);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, on_a_match, architecture.try_into()?)?;
    Ok(filter.try_into()?)
}
