package dev.carom.bench.peers;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.util.ListStatistics;

/** Gives each engine a turn at a heat, round after round, so that a machine's drift falls on all alike. */
public final class PeerBenchmark {
    private static final int WARM_UP_TURNS = 3;

    private final int rounds;
    private final double turnNanos;
    private final PrintStream progress;

    /** A turn is repeated until it has lasted so many seconds, which lets a fast engine be compiled and measured. */
    public PeerBenchmark(int rounds, double seconds, PrintStream progress) {
        this.rounds = rounds;
        turnNanos = 1e9 * seconds;
        this.progress = progress;
    }

    /** Returns the table. */
    public String run(Workload workload) throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        List<EngineRunner> engines = new ArrayList<>(List.of(LibraryRunner.carom(cores)));
        if (cores > 1) engines.add(LibraryRunner.carom(1));
        engines.addAll(List.of(LibraryRunner.jbox2d(), LibraryRunner.dyn4j()));
        List<String> notes = new ArrayList<>();
        if (workload.isElastic()) {
            List<EngineRunner> lammps = LammpsRunner.installed(cores);
            if (lammps.isEmpty()) notes.add("LAMMPS did not run: lmp is not on the PATH (Debian: apt install lammps).");
            else
                notes.add(
                        "LAMMPS's threads are processes. Its energy leaves out what is in the overlaps, its springs.");
            engines.addAll(lammps);
        } else {
            notes.add(
                    "The others start from Carom's pile and must settle again; judge their quality with --steps 500.");
        }
        // Carom's laps are over before its code is compiled. The others warm up in the steps that are not timed.
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) takeTurn(engines.get(0), workload);
        return PeerTable.table(workload, run(workload, engines, notes), notes);
    }

    /** A program that fails is left out, with a note. */
    List<PeerTable.Row> run(Workload workload, List<EngineRunner> engines, List<String> notes) {
        Map<EngineRunner, List<Double>> times = new LinkedHashMap<>();
        Map<EngineRunner, PeerTable.Row> entries = new LinkedHashMap<>();
        for (EngineRunner engine : engines) times.put(engine, new ArrayList<>());
        List<BallState> start = BallState.allOf(workload.start().columns());
        for (int round = 1; round <= rounds; round++) {
            for (Map.Entry<EngineRunner, List<Double>> running : List.copyOf(times.entrySet())) {
                EngineRunner engine = running.getKey();
                String who = engine.name() + " on " + engine.threads()
                        + (engine.threads() > 1 ? " threads" : " thread");
                progress.println(workload.name() + ", round " + round + " of " + rounds + ": " + who);
                try {
                    EngineRunner.Timing timing = takeTurn(engine, workload);
                    running.getValue().add(timing.nanos() / workload.steps() / start.size());
                    Accuracy accuracy = Accuracy.of(start, timing.end(), workload.bounds());
                    entries.put(engine, new PeerTable.Row(engine, running.getValue(), accuracy));
                } catch (IOException e) {
                    notes.add(who + " did not run: " + e.getMessage());
                    times.remove(engine);
                    entries.remove(engine);
                }
            }
        }
        return List.copyOf(entries.values());
    }

    /** Returns the median lap. */
    private EngineRunner.Timing takeTurn(EngineRunner engine, Workload workload) throws IOException {
        System.gc();
        ListStatistics nanos = new ListStatistics();
        EngineRunner.Timing timing;
        long startNanos = System.nanoTime();
        do {
            timing = engine.run(workload);
            nanos.addValue(timing.nanos());
        } while (System.nanoTime() - startNanos < turnNanos);
        return new EngineRunner.Timing(nanos.getPercentile(50), timing.end());
    }
}
