package dev.carom.cli.run;

import static dev.carom.cli.io.Text.count;
import static dev.carom.cli.io.Text.rounded;

import dev.carom.cli.io.TextTable;
import dev.carom.measure.Estimate;
import java.util.stream.Collectors;

/** A run's result for people. Lines that would be undefined are left out. */
final class RunSummary {
    private static final int DIGITS = 7;

    private RunSummary() {}

    static String of(String title, RunResult run) {
        TextTable table = new TextTable("ll")
                .row("scene", title)
                .row("balls", count(run.balls()))
                .row("time", rounded(run.time(), 12) + ", in " + steps(run))
                .row("collisions", count(run.collisions()) + ", and " + count(run.wallCollisions()) + " with walls")
                .row("energy", energy(run))
                .row(
                        "momentum",
                        number(run.momentum().get(0)) + ", "
                                + number(run.momentum().get(1)));
        table.row("angular momentum", number(run.angularMomentum()));
        if (Double.isFinite(run.temperature())) table.row("temperature", number(run.temperature()));
        addAverages(table, run);
        table.row("max overlap", rounded(run.maxOverlap(), 2)).row("hash", run.hash());
        if (Double.isFinite(run.nsPerBallStep())) {
            table.row(
                    "speed",
                    rounded(run.nsPerBallStep(), 3) + " ns a ball-step, " + rounded(run.wallSeconds(), 3)
                            + " s in all");
        }
        return table.row("ran on", engine(run)).toString();
    }

    private static void addAverages(TextTable table, RunResult run) {
        addAverage(table, "pressure", run.pressure());
        String walls = run.wallPressure().entrySet().stream()
                .filter(wall -> wall.getValue().isDefined())
                .map(wall -> wall.getKey() + " " + average(wall.getValue()))
                .collect(Collectors.joining(", "));
        if (!walls.isEmpty()) table.row("on the walls", walls);
        addAverage(table, "compressibility", run.compressibility());
        if (run.collisions() == 0) return;
        addAverage(table, "collision rate", run.collisionRate());
        addAverage(table, "mean free path", run.meanFreePath());
    }

    private static void addAverage(TextTable table, String name, Estimate estimate) {
        if (!estimate.isDefined()) return;
        table.row(name, average(estimate) + (Double.isNaN(estimate.error()) ? " (not steady for long enough)" : ""));
    }

    private static String average(Estimate estimate) {
        return Double.isNaN(estimate.error()) ? rounded(estimate.value(), 4) + " ± ?" : rounded(estimate, DIGITS);
    }

    private static String steps(RunResult run) {
        String steps = count(run.steps(), "step");
        if (run.warmupSteps() > 0) steps += " (" + count(run.warmupSteps()) + " of them warm-up)";
        return run.interrupted() ? steps + ", and then interrupted" : steps;
    }

    private static String energy(RunResult run) {
        String text = number(run.energy());
        if (run.potentialEnergy() != 0) {
            text += ": " + number(run.kineticEnergy()) + " kinetic, " + number(run.potentialEnergy()) + " potential";
        }
        double change = run.energyChange();
        return Double.isFinite(change) ? text + " (relative change " + rounded(change, 2) + ")" : text;
    }

    private static String engine(RunResult run) {
        boolean picked = !run.broadphase().equals(run.broadphaseAsked());
        return String.join(
                ", ",
                count(run.threads(), "thread"),
                run.broadphase() + (picked ? " (picked by " + run.broadphaseAsked() + ")" : ""),
                run.simd() ? "vectors on" : "vectors off",
                "Java " + run.java());
    }

    private static String number(double value) {
        return rounded(value, DIGITS);
    }
}
