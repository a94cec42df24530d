package dev.carom.viewer.internal.frame;

import dev.carom.Columns;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.measure.BondOrder;
import dev.carom.scenes.ColorBy;
import dev.carom.viewer.internal.raster.ColorMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Gives each ball its colour, and fits the colour map to the world. */
public final class BallColoring {
    /** As many as a legend has room for, and one to show that there are more. */
    public static final int LISTED_LAYERS = 7;

    /** In a gas under 1% of the balls exceed this many times the mean speed, and in a pile few exceed it in force. */
    private static final double TOP_OVER_MEAN = 2.5;
    /** The map reaches at least the speed of a fall from this many radii, or a resting pile's jitter would fill it. */
    private static final double MIN_FALL_IN_RADII = 4;
    /** The map of forces is fitted again when they have changed by this factor, so that it does not flicker. */
    private static final double FORCE_HYSTERESIS = 1.5;

    private static final int SAMPLES = 1024;

    final ColorBy by;

    private final ColorMap map;
    /** The quantity at the end of the map. For speed it never falls, so that slowing down is visible. */
    private double top;

    BallColoring(ColorBy by, int background) {
        this.by = by;
        map = new ColorMap(by, background);
    }

    /** @param gravity its magnitude */
    void record(World world, double gravity, Frame frame) {
        Columns balls = world.columns();
        frame.colorBy = by;
        frame.colorMin = 0;
        switch (by) {
            case SPEED, SCENE -> bySpeed(balls, gravity, frame);
            case MASS -> byMass(balls, frame);
            case SLEEP -> bySleep(balls, frame);
            case LAYER -> byLayer(balls, frame);
            case CONTACT_FORCE -> byContactForce(balls, frame);
            case PSI6 -> byBondOrder(world, frame);
        }
    }

    /** A shape keeps its own colour, or lack of one, unless it is free and the colours show sleep. */
    int colorOf(Shape shape) {
        if (by == ColorBy.SLEEP && shape.isFree()) return 0xff000000 | map.at(shape.isAsleep() ? 0 : 1);
        return shape.color().orElse(Columns.NO_COLOR);
    }

    private void bySpeed(Columns balls, double gravity, Frame frame) {
        top = Math.max(top, topSpeed(balls, gravity));
        frame.colorMax = top;
        double perTop = 1 / Math.max(top, Double.MIN_NORMAL);
        boolean ownFirst = by == ColorBy.SCENE;
        for (int slot = 0; slot < balls.count(); slot++) {
            int own = ownFirst ? balls.color(slot) : Columns.NO_COLOR;
            double vx = balls.vx(slot) * perTop;
            double vy = balls.vy(slot) * perTop;
            float speed = (float) Math.sqrt((float) (vx * vx + vy * vy));
            frame.color[slot] = own != Columns.NO_COLOR ? own & 0xffffff : map.at(speed);
        }
    }

    private static double topSpeed(Columns balls, double gravity) {
        int samples = Math.min(balls.count(), SAMPLES);
        int loose = 0;
        double speeds = 0;
        double accelerationTimesRadius = 0;
        for (int sample = 0; sample < samples; sample++) {
            int slot = (int) ((long) sample * balls.count() / samples);
            if (balls.isFixed(slot)) continue;
            loose++;
            speeds += Math.hypot(balls.vx(slot), balls.vy(slot));
            double acceleration = (Math.abs(balls.forceX(slot)) + Math.abs(balls.forceY(slot))) / balls.mass(slot);
            accelerationTimesRadius += (gravity + acceleration) * balls.radius(slot);
        }
        if (loose == 0) return 0;
        double fallSpeed = Math.sqrt(2 * MIN_FALL_IN_RADII * accelerationTimesRadius / loose);
        return Math.max(TOP_OVER_MEAN * speeds / loose, fallSpeed);
    }

    /** The scale is logarithmic, since masses can span many orders of magnitude. */
    private void byMass(Columns balls, Frame frame) {
        double lightest = Double.POSITIVE_INFINITY;
        double heaviest = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.isFixed(slot)) continue;
            if (balls.mass(slot) < lightest) lightest = balls.mass(slot);
            if (balls.mass(slot) > heaviest) heaviest = balls.mass(slot);
        }
        frame.colorMin = Math.min(lightest, heaviest);
        frame.colorMax = heaviest;
        double span = Math.log(heaviest / lightest);
        for (int slot = 0; slot < balls.count(); slot++) {
            frame.color[slot] = map.at(span > 0 ? Math.log(balls.mass(slot) / lightest) / span : 0.5);
        }
    }

    private void byLayer(Columns balls, Frame frame) {
        IntArrayList listed = frame.layers;
        listed.clear();
        for (int slot = 0; slot < balls.count(); slot++) {
            int layer = balls.layer(slot);
            frame.color[slot] = map.ofCategory(layer);
            int place = 0;
            while (place < listed.size() && listed.getInt(place) < layer) place++;
            if (place == listed.size() || listed.getInt(place) != layer) listed.add(place, layer);
            if (listed.size() > LISTED_LAYERS) listed.removeInt(LISTED_LAYERS);
        }
    }

    private void bySleep(Columns balls, Frame frame) {
        for (int slot = 0; slot < balls.count(); slot++) {
            frame.color[slot] = map.at(balls.isAsleep(slot) || balls.isFixed(slot) ? 0 : 1);
        }
    }

    private void byBondOrder(World world, Frame frame) {
        frame.colorMax = 1;
        double[] orders = BondOrder.ofEachBall(world);
        for (int slot = 0; slot < orders.length; slot++)
            frame.color[slot] = map.at(Double.isNaN(orders[slot]) ? 0 : orders[slot]);
    }

    private void byContactForce(Columns balls, Frame frame) {
        double forces = 0;
        int inContact = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            double force = balls.contactForce(slot);
            forces += force;
            if (force > 0) inContact++;
        }
        double fitting = inContact == 0 ? top : TOP_OVER_MEAN * forces / inContact;
        if (fitting > FORCE_HYSTERESIS * top || fitting < top / FORCE_HYSTERESIS) top = fitting;
        frame.colorMax = top;
        double perTop = 1 / Math.max(top, Double.MIN_NORMAL);
        for (int slot = 0; slot < balls.count(); slot++) frame.color[slot] = map.at(balls.contactForce(slot) * perTop);
    }
}
