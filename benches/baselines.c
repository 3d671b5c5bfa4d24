/* What hanoi is measured against. The first argument names the baseline. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 65536 };
static char chunk[CHUNK];
static size_t filled;

static void flush_chunk(void) {
    for (size_t sent = 0; sent < filled;) {
        ssize_t step = write(STDOUT_FILENO, chunk + sent, filled - sent);
        if (step < 0) exit(1);
        sent += step;
    }
    filled = 0;
}

/* constant BYTES: output with nothing to compute. */
static int constant(unsigned long long bytes) {
    memset(chunk, '.', CHUNK);
    while (bytes > 0) {
        filled = bytes < CHUNK ? bytes : CHUNK;
        bytes -= filled;
        flush_chunk();
    }
    return 0;
}

/* printf DISKS: the textbook program. */
static void printed(int n, int from, int to) {
    if (n == 0) return;
    printed(n - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    printed(n - 1, 6 - from - to, to);
}

/* buffered DISKS: the same recursion, without formatted printing. */
static void buffered(int n, char from, char via, char to) {
    if (n == 0) return;
    buffered(n - 1, from, to, via);
    char *line = chunk + filled;
    line[0] = from, line[1] = ' ', line[2] = to, line[3] = '\n';
    if ((filled += 4) == CHUNK) flush_chunk();
    buffered(n - 1, via, from, to);
}

/* replay DISKS: checks lines of exactly "1 3" on a bit mask for each peg. */
static int replay(int n) {
    uint64_t tower = (UINT64_C(1) << n) - 1, on[3] = {tower, 0, 0};
    size_t lines;
    while ((lines = fread(chunk, 4, CHUNK / 4, stdin)) > 0) {
        for (const char *line = chunk; lines--; line += 4) {
            unsigned a = line[0] - '1', b = line[2] - '1';
            if (a >= 3 || b >= 3 || line[1] != ' ' || line[3] != '\n' || on[a] == 0) return 1;
            uint64_t rest = on[a] & (on[a] - 1), top = on[a] - rest;
            if (on[b] & (top | (top - 1))) return 1;
            on[a] = rest;
            on[b] += top;
        }
    }
    return on[2] == tower ? 0 : 1;
}

/* search START GOAL: two-way breadth-first search on four pegs, for up to 16 disks. A position is
   each disk's peg from 0, largest disk first, which is a number in base 4. */
struct side {
    uint64_t *visited;
    uint32_t *queue;
    size_t head, tail;
};

static int has(const struct side *side, uint32_t position) {
    return side->visited[position >> 6] >> (position & 63) & 1;
}

static void visit(struct side *side, uint32_t position) {
    side->visited[position >> 6] |= UINT64_C(1) << (position & 63);
    side->queue[side->tail++] = position;
}

/* Takes one side a move further, and tells whether it met the other. */
static int widen(struct side *near, const struct side *far, uint32_t low_bits) {
    for (size_t end = near->tail; near->head < end; near->head++) {
        uint32_t position = near->queue[near->head];
        uint32_t low = position & low_bits, high = position >> 1 & low_bits;
        uint32_t on[4] = {low_bits & ~(low | high), low & ~high, high & ~low, low & high};
        for (unsigned a = 1; a < 4; a++) {
            for (unsigned b = 0; b < a; b++) {
                uint32_t either = on[a] | on[b], next = position ^ (either & -either) * (a ^ b);
                if (has(near, next)) continue;
                if (has(far, next)) return 1;
                visit(near, next);
            }
        }
    }
    return 0;
}

static int search(char **ends) {
    size_t positions = (size_t)1 << 2 * strlen(ends[0]);
    struct side sides[2];
    for (int i = 0; i < 2; i++) {
        /* Pages that are never touched cost nothing. */
        sides[i] = (struct side){calloc(positions / 64 + 1, 8), malloc(positions), 0, 0};
        if (!sides[i].visited || !sides[i].queue) return 1;
        visit(&sides[i], strtoul(ends[i], NULL, 4));
    }
    int distance = 0;
    for (int met = strcmp(ends[0], ends[1]) == 0; !met; distance++) {
        int i = sides[1].tail - sides[1].head < sides[0].tail - sides[0].head;
        met = widen(&sides[i], &sides[!i], (positions - 1) / 3);
        /* Only the newest layer is needed again. */
        sides[i].tail -= sides[i].head;
        memmove(sides[i].queue, sides[i].queue + sides[i].head, sides[i].tail * 4);
        sides[i].head = 0;
    }
    printf("%d\n", distance);
    return 0;
}

/* peak COMMAND...: prints the command's peak resident memory in KiB on standard error. */
static int peak(char **command) {
    int status;
    struct rusage usage;
    pid_t child = fork();
    if (child == 0) _exit(execvp(command[0], command));
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) return 1;
    fprintf(stderr, "%ld\n", usage.ru_maxrss);
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    const char *name = argv[1];
    unsigned long long size = strtoull(argv[2], NULL, 10);
    if (strcmp(name, "constant") == 0) return constant(size);
    if (strcmp(name, "replay") == 0) return replay(size);
    if (strcmp(name, "search") == 0 && argc == 4) return search(argv + 2);
    if (strcmp(name, "peak") == 0) return peak(argv + 2);
    printf("%llu\n", (1ULL << size) - 1);
    fflush(stdout);
    if (strcmp(name, "printf") == 0) printed(size, 1, 3);
    else if (strcmp(name, "buffered") == 0) buffered(size, '1', '2', '3');
    else return 2;
    flush_chunk();
    return 0;
}
