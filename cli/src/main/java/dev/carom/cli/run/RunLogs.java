package dev.carom.cli.run;

import dev.carom.World;
import dev.carom.cli.io.OutputFile;
import dev.carom.cli.io.Text;
import dev.carom.scenes.CollisionCsv;
import dev.carom.scenes.StatsCsv;
import dev.carom.scenes.Trajectory;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** The files that grow as a run goes: trajectories, the rows of measurements and the log of impacts. */
final class RunLogs implements AutoCloseable {
    private final World world;
    private final RunFiles files;
    private final PrintWriter err;
    private final List<Runnable> eachStep = new ArrayList<>();
    private final List<Runnable> eachRow = new ArrayList<>();
    private final List<Runnable> flushes = new ArrayList<>();
    private final List<Runnable> closings = new ArrayList<>();
    private int stepsSinceRow;

    RunLogs(World world, RunFiles files, PrintWriter err) {
        this.world = world;
        this.files = files;
        this.err = err;
    }

    /** Starts the files with the world as it is now. */
    void open() {
        for (OutputFile file : files.trajectories()) openTrajectory(file);
        if (files.stats() != null) openStats(files.stats());
        if (files.collisions() != null) openCollisions(files.collisions());
    }

    private void openTrajectory(OutputFile file) {
        file.write(path -> {
            Trajectory frames = Trajectory.create(path);
            closings.add(() -> file.write(unused -> frames.close()));
            eachRow.add(() -> file.write(unused -> frames.write(world)));
            frames.write(world);
        });
    }

    private void openStats(OutputFile file) {
        file.write(path -> {
            StatsCsv stats = StatsCsv.create(world, path);
            closings.add(() -> file.write(unused -> stats.close()));
            eachStep.add(stats::sample);
            eachRow.add(() -> file.write(unused -> stats.writeRow()));
            if (stats.namesLeftOut() == 0) return;
            err.println("carom: warning: " + path + " has no room for the columns of the last "
                    + Text.count(stats.namesLeftOut(), "name") + "; --trajectory follows every ball");
        });
    }

    private void openCollisions(OutputFile file) {
        file.write(path -> {
            CollisionCsv log = CollisionCsv.create(world, path);
            closings.add(() -> file.write(unused -> log.close()));
            eachStep.add(() -> file.write(unused -> log.sample()));
            flushes.add(() -> file.write(unused -> log.flush()));
        });
    }

    void afterStep() {
        eachStep.forEach(Runnable::run);
        if (++stepsSinceRow == files.every()) addRow();
    }

    /** Adds a frame and a row for the last step, unless it has them. */
    void addRow() {
        if (stepsSinceRow == 0) return;
        stepsSinceRow = 0;
        eachRow.forEach(Runnable::run);
    }

    void flush() {
        flushes.forEach(Runnable::run);
    }

    @Override
    public void close() {
        Attempts.all(closings);
    }
}
