package dev.carom;

import dev.carom.internal.fill.Zone;
import dev.carom.internal.util.SplitMix64;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds the balls of some fills to a world. All is worked out before the first is added, so a refusal adds none. */
final class Filling {
    private static final Comparator<FillGroup> LARGEST_FIRST =
            Comparator.comparingDouble(FillGroup::largest).reversed();

    /**
     * A small region goes before a large one, which may hold it and can do without that part. In one region, large
     * balls go before small ones, and a lattice before balls that can lie anywhere.
     */
    private static final Comparator<FillGroup> PLACEMENT_ORDER = Comparator.comparingDouble(FillGroup::zoneArea)
            .thenComparing(LARGEST_FIRST)
            .thenComparing(FillGroup::isRandom);

    private record GroupKey(Zone zone, int layer, Fill.Arrangement arrangement, int columns, double falloff) {
        static GroupKey of(FillBatch batch) {
            Fill.Keys keys = batch.fill.keys;
            return new GroupKey(batch.zone, keys.traits.layer, keys.arrangement, keys.latticeColumns(), keys.falloff);
        }
    }

    private Filling() {}

    static void fill(World world, SplitMix64 random, Fill... fills) {
        List<FillBatch> batches = new ArrayList<>();
        for (int number = 0; number < fills.length; number++) {
            Fill fill = Objects.requireNonNull(fills[number], "fill");
            if (fill.count() > 0) batches.add(FillBatch.checked(world, number, fill));
        }
        if (batches.isEmpty()) return;
        List<FillGroup> groups = group(batches);
        for (FillGroup group : groups) group.checkAreaAlone();
        reserve(world, batches);
        place(world, groups, random);
        for (FillBatch batch : batches) batch.drawMotion(random);
        for (FillBatch batch : batches) FillOrbits.start(batch, batches, world);
        for (FillBatch batch : batches) batch.appendTo(world, random);
    }

    private static List<FillGroup> group(List<FillBatch> batches) {
        Map<GroupKey, List<FillBatch>> shared = new LinkedHashMap<>();
        for (FillBatch batch : batches) {
            shared.computeIfAbsent(GroupKey.of(batch), key -> new ArrayList<>()).add(batch);
        }
        return shared.values().stream()
                .map(FillGroup::new)
                .sorted(PLACEMENT_ORDER)
                .toList();
    }

    /** Large balls find no room where small ones have been strewn, so after a failure they get to go first. */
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

    private static void reserve(World world, List<FillBatch> batches) {
        long total = batches.stream().mapToLong(batch -> batch.fill.count()).sum();
        if (total > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "the fills have " + FillGroup.grouped(total) + " balls in all, more than a world holds; use fewer");
        }
        try {
            world.admission.reserve((int) total);
        } catch (IllegalArgumentException refusal) {
            throw batches.size() == 1 ? FillBatch.refusal(batches.get(0).number, refusal) : refusal;
        }
    }
}
