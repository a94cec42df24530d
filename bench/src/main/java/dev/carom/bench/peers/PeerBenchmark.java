package dev.carom.bench.peers;

import dev.carom.cli.timing.Harness;
import dev.carom.cli.timing.Sample;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.VectorSupport;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times each engine on a workload in interleaved rounds, so that a drift in the machine's speed affects all alike. */
public final class PeerBenchmark {
    /** In turns. */
    private static final int WARM_UP_LIMIT = 30;

    private final int rounds;
    private final double seconds;
    private final PrintStream progress;

    /** An engine's turn repeats the workload for so many seconds, which lets a fast one be compiled and measured. */
    public PeerBenchmark(int rounds, double seconds, PrintStream progress) {
        this.rounds = rounds;
        this.seconds = seconds;
        this.progress = progress;
    }

    /** Returns the table. */
    public String run(Workload workload) throws IOException {
        List<Integer> threadCounts = Stream.of(Runtime.getRuntime().availableProcessors(), 1)
                .distinct()
                .toList();
        List<EngineRunner> engines = new ArrayList<>();
        for (int threads : threadCounts) engines.add(LibraryRunner.carom(threads));
        if (!workload.attracts()) engines.addAll(List.of(LibraryRunner.jbox2d(), LibraryRunner.dyn4j()));
        List<String> notes = new ArrayList<>();
        if (workload.attracts()) {
            engines.add(new ReboundRunner("python3"));
        } else if (workload.isElastic()) {
            for (int threads : threadCounts) engines.add(new LammpsRunner("lmp", threads));
            notes.add("LAMMPS's threads are processes. Its energy leaves out what is in the overlaps, its springs.");
        } else {
            notes.add("The others start from Carom's pile and must settle again; judge them with --steps 500.");
        }
        VectorSupport.useAtOnce();
        // Carom's runs end before the JIT has compiled its code. The others warm up in the steps that are not timed.
        Harness.Task carom = () -> engines.get(0).run(workload).nanos();
        boolean warm =
                Harness.warmUp(List.of(carom), List.of(ProcessHandle.current()), seconds, WARM_UP_LIMIT * seconds);
        return PeerTable.of(workload, run(workload, engines, warm, notes), notes);
    }

    /** An engine that fails is left out, with a note. */
    List<PeerTable.Row> run(Workload workload, List<EngineRunner> engines, boolean warm, List<String> notes)
            throws IOException {
        List<Turns> turns = engines.stream()
                .map(engine -> new Turns(engine, workload, notes))
                .toList();
        List<Sample> times = Harness.takeTurns(turns, rounds, 0);
        List<BallState> start = BallState.allOf(workload.start().columns());
        List<PeerTable.Row> rows = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            if (turns.get(i).failed) continue;
            Accuracy accuracy = Accuracy.of(
                    start, turns.get(i).end, workload.start().bounds().orElse(null));
            rows.add(new PeerTable.Row(engines.get(i), new Sample(times.get(i).values(), warm), accuracy));
        }
        return rows;
    }

    /** One engine's turns. The cost of each is the median of its runs, for each ball-step. */
    private final class Turns implements Harness.Task {
        private final EngineRunner engine;
        private final Workload workload;
        private final List<String> notes;
        private List<BallState> end = List.of();
        private int round;
        private boolean failed;

        Turns(EngineRunner engine, Workload workload, List<String> notes) {
            this.engine = engine;
            this.workload = workload;
            this.notes = notes;
        }

        @Override
        public double run() {
            if (failed) return Double.NaN;
            String label = engine.name() + " on " + NumberText.count(engine.threads(), "thread");
            round++;
            progress.println(workload.name() + ", round " + round + " of " + rounds + ": " + label);
            System.gc();
            try {
                return Harness.takeTurns(List.of(this::runOnce), 1, seconds)
                        .get(0)
                        .median();
            } catch (IOException e) {
                notes.add(label + " did not run: " + e.getMessage() + engine.needs());
                failed = true;
                return Double.NaN;
            }
        }

        private double runOnce() throws IOException {
            EngineRunner.Timing timing = engine.run(workload);
            end = timing.end();
            return timing.nanos() / workload.steps() / workload.start().count();
        }
    }
}
