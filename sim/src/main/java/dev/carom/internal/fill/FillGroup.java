package dev.carom.internal.fill;

import dev.carom.Columns;
import dev.carom.Fill;
import dev.carom.Shape;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.space.Space;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SplitMix64;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The fills of one call that share a zone, a layer and an arrangement, and so are placed together. */
final class FillGroup {
    private static final MathContext TWO_DIGITS = new MathContext(2, RoundingMode.DOWN);

    private final List<FillBatch> batches;
    final Zone zone;
    final double zoneArea;

    /** The first fill, for the keys that all share. */
    private final FillDef shared;

    final UniformRange radii;
    private final long count;
    private final double area;

    FillGroup(List<FillBatch> batches) {
        this.batches = batches;
        zone = batches.get(0).zone;
        zoneArea = zone.area();
        shared = batches.get(0).def;
        radii = batches.stream().map(batch -> batch.def.radius).reduce(shared.radius, UniformRange::span);
        count = batches.stream().mapToLong(batch -> batch.def.count).sum();
        area = batches.stream().mapToDouble(batch -> batch.def.area()).reduce(0, Double::sum);
    }

    boolean isRandom() {
        return shared.arrangement == Fill.Arrangement.RANDOM;
    }

    /** Gives each batch its places, clear of the world's balls and shapes and of the earlier groups, on its layer. */
    void place(World world, List<FillGroup> earlier, SplitMix64 random) {
        Space plane = Internals.engine(world).space;
        Discs obstacles = obstacles(world.columns(), plane, earlier);
        List<Shape> onLayer = world.shapes().stream()
                .filter(shape -> shape.layer() == shared.layer && !shape.isSensor())
                .toList();
        ShapeObstacles shapes = new ShapeObstacles(zone, onLayer, plane);
        FreeSpace space = new FreeSpace(zone, obstacles, shapes);
        checkArea(space);
        Discs discs = shuffledRadii(random);
        boolean placed = arrange(space, discs, random);
        if (!placed) throw refusal(space, whyNoRoom(obstacles.count() > 0, !shapes.isEmpty()));
        distribute(discs);
    }

    private boolean arrange(FreeSpace space, Discs discs, SplitMix64 random) {
        Zone region = batches.get(0).region;
        if (shared.falloff > 0) return new ExponentialDisc(space, region, shared.falloff, random).place(discs);
        if (isRandom()) return RandomPacking.place(space, discs, random);
        return new LatticePacking(space, discs, 0, random)
                .place(shared.arrangement == Fill.Arrangement.HEX, shared.columns, tag -> batches.get(tag).def.jitter);
    }

    private Discs obstacles(Columns balls, Space plane, List<FillGroup> earlier) {
        BallObstacles obstacles = new BallObstacles(zone, radii.max(), plane);
        for (int slot = 0; slot < balls.count(); slot++) {
            if (balls.layer(slot) == shared.layer)
                obstacles.addIfNear(balls.x(slot), balls.y(slot), balls.radius(slot));
        }
        for (FillGroup group : earlier) {
            if (group.shared.layer != shared.layer) continue;
            for (FillBatch batch : group.batches) obstacles.addIfNear(batch.discs, group.zone);
        }
        return obstacles.discs();
    }

    /** All the balls' radii in random order, each tagged with the index of its batch. */
    private Discs shuffledRadii(SplitMix64 random) {
        Discs discs = new Discs((int) count);
        int ball = 0;
        for (int tag = 0; tag < batches.size(); tag++) {
            FillDef def = batches.get(tag).def;
            for (int index = 0; index < def.count; index++, ball++) {
                discs.radius[ball] = def.radius.slice(index, def.count);
                discs.tag[ball] = tag;
            }
        }
        if (batches.size() > 1 || radii.min() < radii.max()) discs.shuffle(random);
        return discs;
    }

    private void distribute(Discs discs) {
        if (batches.size() == 1) {
            batches.get(0).discs = discs;
            return;
        }
        for (FillBatch batch : batches) batch.discs = new Discs(batch.def.count);
        int[] filled = new int[batches.size()];
        for (int ball = 0; ball < discs.count(); ball++) {
            Discs own = batches.get(discs.tag[ball]).discs;
            int index = filled[discs.tag[ball]]++;
            own.moveTo(index, discs.x[ball], discs.y[ball]);
            own.radius[index] = discs.radius[ball];
        }
    }

    void checkArea(FreeSpace space) {
        if (!space.isTooSmallFor(count, area)) return;
        double capacity = space.capacity(area / count, radii.min() == radii.max());
        long most = new BigDecimal(capacity).round(TWO_DIGITS).longValue();
        if (most > 1) throw refusal(space, "; at most about " + NumberText.count(most) + " fit");
        throw refusal(space, "; use a smaller radius, or a larger region");
    }

    private String whyNoRoom(boolean amongBalls, boolean amongShapes) {
        if (zone.isTooCoarseFor(radii.min())) {
            return ", where coordinates are too coarse to keep such small balls apart; move it nearer the origin";
        }
        if (shared.falloff > 0)
            return ", and its middle is too crowded; use a longer falloff, or fewer or smaller balls";
        String others = amongShapes ? "the shapes and the other balls" : "the other balls";
        String where = amongShapes ? " between the shapes" : "";
        if (amongBalls) where = " between " + others + ", which do not move";
        if (shared.latticeColumns() > 0) return whyColumnsFail(where);
        String cure = "; use fewer or smaller balls, or a larger region";
        if (isRandom()) return ", and no way was found to fit that" + where + cure;
        return ", and no " + shared.arrangement.name().toLowerCase(Locale.ROOT) + " lattice has enough sites" + where
                + cure + ", or arrange them at random";
    }

    private String whyColumnsFail(String where) {
        int columns = shared.columns;
        double stagger = shared.arrangement == Fill.Arrangement.HEX && !zone.x().wraps() ? 0.5 : 0;
        // Where neighbours would just touch, rounding makes some overlap.
        double tightestPitch = 2 * radii.max() * (1 + 1e-9);
        long most = (long) ((zone.x().max() - zone.x().min()) / tightestPitch - stagger);
        String lattice = ", and a lattice of " + NumberText.count(columns, "column");
        if (columns > most)
            return lattice + " is too tight for that size; at most " + NumberText.count(most) + " fit across";
        return lattice + " has too few sites" + where + "; use more columns, fewer balls, or a taller region";
    }

    /** Blames the fill that covers most. */
    private IllegalArgumentException refusal(FreeSpace space, String ending) {
        FillBatch blamed = Collections.max(batches, Comparator.comparingDouble(batch -> batch.def.area()));
        String others = batches.stream()
                .filter(batch -> batch != blamed)
                .map(batch -> Integer.toString(batch.number))
                .collect(Collectors.joining(", "));
        String company = batches.size() == 1 ? "" : "with fill" + (batches.size() > 2 ? "s " : " ") + others + ", ";
        String balls = count == 1
                ? "1 ball of radius " + radii + " covers "
                : NumberText.count(count) + " balls of radius " + radii + " cover ";
        String region = count == 1 ? "its region" : "their region";
        String where = space.freeArea < zoneArea ? "the free part of " + region : region;
        double percent = 100 * area / space.freeArea;
        String share = percent < 1 ? "under 1" : NumberText.count(Math.round(percent));
        return new IllegalArgumentException(
                "fill " + blamed.number + ": " + company + balls + share + "% of " + where + ending);
    }
}
