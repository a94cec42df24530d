package dev.carom.bench.peers;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.util.ListStatistics;

/** Gives each engine a turn at a heat, round after round, so that a machine's drift falls on all alike. */
public final class Race {
    private static final int WARM_UP_TURNS = 3;

    private final int rounds;
    private final double turnNanos;
    private final PrintStream progress;

    /** A turn is repeated until it has lasted so many seconds, which lets a fast engine be compiled and measured. */
    public Race(int rounds, double seconds, PrintStream progress) {
        this.rounds = rounds;
        turnNanos = 1e9 * seconds;
        this.progress = progress;
    }

    /** Returns the table. */
    public String run(Heat heat) throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        List<Contender> field = new ArrayList<>(List.of(InThisJvm.carom(cores)));
        if (cores > 1) field.add(InThisJvm.carom(1));
        field.addAll(List.of(InThisJvm.jbox2d(), InThisJvm.dyn4j()));
        List<String> notes = new ArrayList<>();
        if (heat.isElastic()) {
            List<Contender> lammps = Lammps.installed(cores);
            if (lammps.isEmpty()) notes.add("LAMMPS did not run: lmp is not on the PATH (Debian: apt install lammps).");
            else
                notes.add(
                        "LAMMPS's threads are processes. Its energy leaves out what is in the overlaps, its springs.");
            field.addAll(lammps);
        } else {
            notes.add(
                    "The others start from Carom's pile and must settle again; judge their quality with --steps 500.");
        }
        // Carom's laps are over before its code is compiled. The others warm up in the steps that are not timed.
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) takeTurn(field.get(0), heat);
        return Standings.table(heat, run(heat, field, notes), notes);
    }

    /** A program that fails is left out, with a note. */
    List<Standings.Entry> run(Heat heat, List<Contender> field, List<String> notes) {
        Map<Contender, List<Double>> times = new LinkedHashMap<>();
        Map<Contender, Standings.Entry> entries = new LinkedHashMap<>();
        for (Contender contender : field) times.put(contender, new ArrayList<>());
        List<Disc> start = Disc.allOf(heat.start().columns());
        for (int round = 1; round <= rounds; round++) {
            for (Map.Entry<Contender, List<Double>> running : List.copyOf(times.entrySet())) {
                Contender contender = running.getKey();
                String who = contender.name() + " on " + contender.threads()
                        + (contender.threads() > 1 ? " threads" : " thread");
                progress.println(heat.name() + ", round " + round + " of " + rounds + ": " + who);
                try {
                    Contender.Lap lap = takeTurn(contender, heat);
                    running.getValue().add(lap.nanos() / heat.steps() / start.size());
                    Quality quality = Quality.of(start, lap.end(), heat.bounds());
                    entries.put(contender, new Standings.Entry(contender, running.getValue(), quality));
                } catch (IOException e) {
                    notes.add(who + " did not run: " + e.getMessage());
                    times.remove(contender);
                    entries.remove(contender);
                }
            }
        }
        return List.copyOf(entries.values());
    }

    /** Returns the median lap. */
    private Contender.Lap takeTurn(Contender contender, Heat heat) throws IOException {
        System.gc();
        ListStatistics nanos = new ListStatistics();
        Contender.Lap lap;
        long began = System.nanoTime();
        do {
            lap = contender.run(heat);
            nanos.addValue(lap.nanos());
        } while (System.nanoTime() - began < turnNanos);
        return new Contender.Lap(nanos.getPercentile(50), lap.end());
    }
}
