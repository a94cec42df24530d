package dev.carom.bench;

import dev.carom.Columns;
import dev.carom.scenes.Scene;
import dev.carom.scenes.ViewSettings;
import dev.carom.viewer.WorldPainter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PGraphics;

/**
 * The cost of a frame of {@code gas} at 1280 by 720, from the world to Processing's graphics, beside what it is
 * measured against: the same frame by {@code circle()}, and a step on all cores. Drawing uses one core.
 */
public class GasFrame extends WorldBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int GREEN_PER_UNIT_SPEED = 27;
    /** Enough for the balls to be sorted by place, as they are in any running world. */
    private static final int FIRST_STEPS = 5;

    @Param({"10000", "100000", "1000000"})
    public int balls;

    @Param({"draw", "glow", "circle", "plain-circle", "step"})
    public String job;

    private PGraphics graphics;
    private WorldPainter painter;
    private Runnable frame;

    @Setup
    public void setUp() {
        System.setProperty("java.awt.headless", "true");
        Scene scene = Worlds.gas(balls);
        open(scene, builder -> {});
        advance(FIRST_STEPS);
        graphics = new PGraphicsJava2D();
        graphics.setParent(new PApplet());
        graphics.setPrimary(false);
        graphics.setSize(WIDTH, HEIGHT);
        graphics.beginDraw();
        ViewSettings view = scene.view().withSize(WIDTH, HEIGHT).withGlow(job.equals("glow"));
        painter = new WorldPainter(world, view);
        frame = switch (job) {
            case "draw", "glow" -> () -> painter.draw(graphics);
            case "circle" -> () -> drawCircles(true);
            case "plain-circle" -> () -> drawCircles(false);
            case "step" -> () -> world.step(dt);
            default ->
                throw new IllegalArgumentException(
                        "job must be draw, glow, circle, plain-circle or step, but is " + job);
        };
    }

    /** With no outline: coloured by speed, as in Carom's frame, or at their cheapest, all in white. */
    private void drawCircles(boolean colored) {
        graphics.background(0);
        graphics.noStroke();
        graphics.fill(255);
        Columns all = world.columns();
        for (int slot = 0; slot < all.count(); slot++) {
            if (colored) {
                double speed = Math.sqrt(all.vx(slot) * all.vx(slot) + all.vy(slot) * all.vy(slot));
                graphics.fill(0xff0000ff | Math.min(255, (int) (GREEN_PER_UNIT_SPEED * speed)) << 8);
            }
            float diameter = (float) (2 * all.radius(slot) * painter.scale());
            graphics.circle((float) painter.screenX(all.x(slot)), (float) painter.screenY(all.y(slot)), diameter);
        }
    }

    @Benchmark
    public void frame(Work work) {
        frame.run();
        work.ballSteps += balls;
    }

    @TearDown
    public void endDraw() {
        graphics.endDraw();
    }
}
