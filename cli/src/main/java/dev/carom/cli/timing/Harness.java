package dev.carom.cli.timing;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Warms tasks up until the JIT compiler has finished with them, and times them in turns. */
public final class Harness {
    /** Between two looks at the compiler, each task runs for this long. */
    private static final double WARM_UP_SLICE_SECONDS = 0.1;

    /** A slice that costs less than this share of the best before it shows that the code is still getting faster. */
    private static final double IMPROVEMENT = 0.8;

    /** Linux counts a process's time in ticks of 10 ms, so one tick in a pause means nothing. */
    private static final Duration IDLE_CPU_TIME = Duration.ofMillis(10);

    private static final Duration PAUSE = Duration.ofMillis(50);

    /** Something to time. */
    public interface Task {
        /** Runs it once, and returns its cost. */
        double run() throws IOException;
    }

    private Harness() {}

    /**
     * Runs the tasks in slices, and after each lets the compiler finish. Times alone cannot tell when to stop, since
     * half-compiled code can keep one pace for a while. But a JVM that uses the CPU while no task runs is compiling.
     *
     * @param jvms the processes that the tasks run in
     * @param seconds how long each task must have run since it last got faster, in slices that left the compiler idle
     * @return false if that was not reached within the limit, in seconds after the first slice
     */
    public static boolean warmUp(List<? extends Task> tasks, List<ProcessHandle> jvms, double seconds, double limit)
            throws IOException {
        if (seconds == 0) return true;
        double[] best = new double[tasks.size()];
        for (int i = 0; i < best.length; i++) best[i] = runSlice(tasks.get(i));
        long start = System.nanoTime();
        double quietSeconds = 0;
        while (quietSeconds < seconds && secondsSince(start) < limit) {
            long sliceStart = System.nanoTime();
            boolean faster = false;
            for (int i = 0; i < best.length; i++) {
                double cost = runSlice(tasks.get(i));
                faster |= cost < IMPROVEMENT * best[i];
                best[i] = Math.min(best[i], cost);
            }
            double slice = secondsSince(sliceStart) / tasks.size();
            if (isIdle(jvms)) quietSeconds += slice;
            else awaitIdle(jvms, start, limit);
            if (faster) quietSeconds = 0;
        }
        return quietSeconds >= seconds;
    }

    private static double runSlice(Task task) throws IOException {
        return takeTurns(List.of(task), 1, WARM_UP_SLICE_SECONDS).get(0).median();
    }

    private static void awaitIdle(List<ProcessHandle> jvms, long start, double limit) {
        boolean idle = false;
        while (!idle && secondsSince(start) < limit) idle = isIdle(jvms);
    }

    private static boolean isIdle(List<ProcessHandle> jvms) {
        Duration before = cpuTime(jvms);
        LockSupport.parkNanos(PAUSE.toNanos());
        return cpuTime(jvms).minus(before).compareTo(IDLE_CPU_TIME) <= 0;
    }

    private static Duration cpuTime(List<ProcessHandle> jvms) {
        return jvms.stream()
                .flatMap(jvm -> jvm.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /**
     * Runs each task once a round, for at least so many rounds and seconds, and returns a sample for each. Every other
     * round is backwards (ABBA), so that a drift in the machine's speed favours none.
     */
    public static List<Sample> takeTurns(List<? extends Task> tasks, int rounds, double seconds) throws IOException {
        List<Sample> samples = Stream.generate(() -> new Sample(new ArrayList<>(), true))
                .limit(tasks.size())
                .toList();
        long start = System.nanoTime();
        for (int round = 0; round < rounds || secondsSince(start) < seconds; round++) {
            for (int turn = 0; turn < tasks.size(); turn++) {
                int task = round % 2 == 0 ? turn : tasks.size() - 1 - turn;
                samples.get(task).values().add(tasks.get(task).run());
            }
        }
        return samples;
    }

    public static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
