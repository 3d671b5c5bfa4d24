//! What Linux says about this process and its machine. Other systems say nothing.

use std::fs;
use std::path::Path;

/// Where a version of control groups is mounted, and its names for a group's figures.
struct Groups {
    controller: &'static str,
    root: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The part of the usage that is cached files, which the kernel gives up on demand.
    cached: [&'static str; 2],
}

const GROUPS: [Groups; 2] = [
    Groups {
        controller: "",
        root: "sys/fs/cgroup",
        limit: "memory.max",
        usage: "memory.current",
        cached: ["inactive_file ", "active_file "],
    },
    Groups {
        controller: "memory",
        root: "sys/fs/cgroup/memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        cached: ["total_inactive_file ", "total_active_file "],
    },
];

/// Nine tenths of the bytes that can be had without swapping or passing a limit.
pub fn usable_memory() -> Option<u64> {
    free_memory(Path::new("/")).map(|free| free / 10 * 9)
}

fn free_memory(root: &Path) -> Option<u64> {
    let machine = number(root.join("proc/meminfo"), "MemAvailable:")? * 1024;
    let limits = GROUPS.iter().filter_map(|groups| groups.room(root));
    Some(limits.chain(free_addresses(root)).fold(machine, u64::min))
}

/// A third of what `ulimit -v` leaves, since a growing list takes up to twice the addresses that it uses.
fn free_addresses(root: &Path) -> Option<u64> {
    let limit = number(root.join("proc/self/limits"), "Max address space")?;
    Some(limit.saturating_sub(number(root.join("proc/self/status"), "VmSize:")? * 1024) / 3)
}

impl Groups {
    /// The least that this process's group, or any around it, has left.
    fn room(&self, root: &Path) -> Option<u64> {
        let memberships = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
        let own = memberships.lines().find_map(|line| self.group_in(line))?;
        let room = |group| self.room_in(&root.join(self.root).join(group));
        Path::new(own.trim_start_matches('/')).ancestors().filter_map(room).min()
    }

    /// The path in a line such as `4:memory:/user.slice`, if the line is for this version.
    fn group_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        controllers.split(',').any(|name| name == self.controller).then_some(path)
    }

    fn room_in(&self, group: &Path) -> Option<u64> {
        let limit = number(group.join(self.limit), "")?;
        let usage = number(group.join(self.usage), "").unwrap_or(0);
        let cached =
            self.cached.iter().filter_map(|label| number(group.join("memory.stat"), label));
        Some(limit.saturating_sub(usage.saturating_sub(cached.sum())))
    }
}

/// The number after `label` in one of the kernel's text files.
fn number(path: impl AsRef<Path>, label: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(label))?;
    value.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_of_the_nested_groups_decides() {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write("proc/meminfo", "MemFree: 1 kB\nMemAvailable: 1000 kB\n");
        assert_eq!(free_memory(root.path()), Some(1_024_000));

        write("proc/self/cgroup", "3:cpu,memory:/old\n0::/outer/inner\n");
        write("sys/fs/cgroup/outer/inner/memory.max", "max\n");
        write("sys/fs/cgroup/outer/memory.max", "9000\n");
        write("sys/fs/cgroup/outer/memory.current", "5000\n");
        write("sys/fs/cgroup/outer/memory.stat", "anon 4000\ninactive_file 700\nactive_file 300\n");
        assert_eq!(free_memory(root.path()), Some(5000));

        write("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "2000\n");
        assert_eq!(free_memory(root.path()), Some(2000));
    }
}
