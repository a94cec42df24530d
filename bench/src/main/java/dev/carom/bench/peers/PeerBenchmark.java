package dev.carom.bench.peers;

import dev.carom.internal.util.NumberText;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;

/** Times each engine on a workload in interleaved rounds, so that a drift in the machine's speed affects all alike. */
public final class PeerBenchmark {
    private static final int WARM_UP_TURNS = 3;

    private final int rounds;
    private final double turnNanos;
    private final PrintStream progress;

    /** An engine's turn repeats the workload for so many seconds, which lets a fast one be compiled and measured. */
    public PeerBenchmark(int rounds, double seconds, PrintStream progress) {
        this.rounds = rounds;
        turnNanos = 1e9 * seconds;
        this.progress = progress;
    }

    /** Returns the table. */
    public String run(Workload workload) throws IOException {
        List<Integer> threadCounts = Stream.of(Runtime.getRuntime().availableProcessors(), 1)
                .distinct()
                .toList();
        List<EngineRunner> engines = new ArrayList<>();
        for (int threads : threadCounts) engines.add(LibraryRunner.carom(threads));
        engines.addAll(List.of(LibraryRunner.jbox2d(), LibraryRunner.dyn4j()));
        List<String> notes = new ArrayList<>();
        if (workload.isElastic()) {
            for (int threads : threadCounts) engines.add(new LammpsRunner("lmp", threads));
            notes.add("LAMMPS needs lmp on the PATH (Debian: apt install lammps).");
            notes.add("Its threads are processes. Its energy leaves out what is in the overlaps, its springs.");
        } else {
            notes.add("The others start from Carom's pile and must settle again; judge them with --steps 500.");
        }
        // Carom's runs end before the JIT has compiled its code. The others warm up in the steps that are not timed.
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) takeTurn(engines.get(0), workload);
        return PeerTable.of(workload, run(workload, engines, notes), notes);
    }

    /** An engine that fails is left out, with a note. */
    List<PeerTable.Row> run(Workload workload, List<EngineRunner> engines, List<String> notes) {
        List<PeerTable.Row> rows = new ArrayList<>();
        for (EngineRunner engine : engines) rows.add(new PeerTable.Row(engine, new ArrayList<>()));
        for (int round = 1; round <= rounds; round++) {
            for (PeerTable.Row row : List.copyOf(rows)) {
                String label = row.engine().name() + " on "
                        + NumberText.count(row.engine().threads(), "thread");
                progress.println(workload.name() + ", round " + round + " of " + rounds + ": " + label);
                try {
                    row.turns().add(takeTurn(row.engine(), workload));
                } catch (IOException e) {
                    notes.add(label + " did not run: " + e.getMessage());
                    rows.remove(row);
                }
            }
        }
        return rows;
    }

    private PeerTable.Turn takeTurn(EngineRunner engine, Workload workload) throws IOException {
        System.gc();
        ListStatistics nanos = new ListStatistics();
        EngineRunner.Timing timing;
        long startNanos = System.nanoTime();
        do {
            timing = engine.run(workload);
            nanos.addValue(timing.nanos());
        } while (System.nanoTime() - startNanos < turnNanos);
        List<BallState> start = BallState.allOf(workload.start().columns());
        return new PeerTable.Turn(
                nanos.getPercentile(50) / workload.steps() / start.size(),
                Accuracy.of(start, timing.end(), workload.bounds()));
    }
}
