package dev.carom.internal.fill;

import dev.carom.Fill;
import dev.carom.World;
import dev.carom.internal.util.NumberText;
import dev.carom.internal.util.SplitMix64;
import dev.carom.internal.world.Population;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds the balls of some fills to a world. All is worked out before the first is added, so a refusal adds none. */
public final class Filler {
    private static final Comparator<FillGroup> LARGEST_FIRST = Comparator.comparingDouble(group -> -group.radii.max());

    /**
     * A small region goes before a large one, which may hold it and can do without that part. In one region, large
     * balls go before small ones, and a lattice before balls that can lie anywhere.
     */
    private static final Comparator<FillGroup> PLACEMENT_ORDER = Comparator.<FillGroup>comparingDouble(
                    group -> group.zoneArea)
            .thenComparing(LARGEST_FIRST)
            .thenComparing(FillGroup::isRandom);

    private record GroupKey(Zone zone, int layer, Fill.Arrangement arrangement, int columns, double falloff) {}

    private Filler() {}

    public static void fill(World world, Population population, List<FillDef> fills, SplitMix64 random) {
        List<FillBatch> batches = new ArrayList<>();
        for (int number = 0; number < fills.size(); number++) {
            if (fills.get(number).count > 0) batches.add(new FillBatch(world, population, number, fills.get(number)));
        }
        if (batches.isEmpty()) return;
        List<FillGroup> groups = group(batches);
        // What would not fit even in an empty zone is refused before any memory is taken.
        for (FillGroup group : groups) group.checkArea(new FreeSpace(group.zone));
        reserve(population, batches);
        place(world, groups, random);
        for (FillBatch batch : batches) batch.drawMassesAndVelocities(random);
        for (FillBatch batch : batches) CircularOrbits.addTo(batch, batches, world);
        for (FillBatch batch : batches) batch.appendTo(population, world.columns(), random);
    }

    private static List<FillGroup> group(List<FillBatch> batches) {
        Map<GroupKey, List<FillBatch>> shared = new LinkedHashMap<>();
        for (FillBatch batch : batches) {
            FillDef def = batch.def;
            GroupKey key = new GroupKey(batch.zone, def.layer, def.arrangement, def.latticeColumns(), def.falloff);
            shared.computeIfAbsent(key, unused -> new ArrayList<>()).add(batch);
        }
        return shared.values().stream()
                .map(FillGroup::new)
                .sorted(PLACEMENT_ORDER)
                .toList();
    }

    /** Large balls find no room where small ones have been placed, so after a failure they get to go first. */
    private static void place(World world, List<FillGroup> groups, SplitMix64 random) {
        try {
            placeInOrder(world, groups, random);
        } catch (IllegalArgumentException refusal) {
            List<FillGroup> bySize = groups.stream().sorted(LARGEST_FIRST).toList();
            if (bySize.equals(groups)) throw refusal;
            placeInOrder(world, bySize, random);
        }
    }

    private static void placeInOrder(World world, List<FillGroup> groups, SplitMix64 random) {
        for (int index = 0; index < groups.size(); index++) {
            groups.get(index).place(world, groups.subList(0, index), random);
        }
    }

    private static void reserve(Population population, List<FillBatch> batches) {
        long total = batches.stream().mapToLong(batch -> batch.def.count).sum();
        if (total > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "the fills have " + NumberText.count(total) + " balls in all, more than a world holds; use fewer");
        }
        try {
            population.admission.reserve((int) total);
        } catch (IllegalArgumentException refusal) {
            throw batches.size() == 1 ? batches.get(0).refusal(refusal) : refusal;
        }
    }
}
