package dev.carom.internal.links;

import dev.carom.Link;
import dev.carom.internal.step.ImpactRecord;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.UnionFind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Groups a world's links into islands, in an order that their ids alone decide, and keeps those up to date. */
public final class LinkIslands {
    public final List<LinkIsland> all = new ArrayList<>();

    /** Whether any has rods, ropes or pivots. */
    boolean anyRigid;

    private final StepContext step;
    private final Balls balls;
    private final Links links;
    private final Int2ObjectMap<LinkIsland> byMember = new Int2ObjectOpenHashMap<>();
    private long version;
    private long numbersVersion;
    private long slotsVersion;
    private long placementsVersion;

    LinkIslands(StepContext step, Links links) {
        this.step = step;
        this.links = links;
        balls = step.balls;
    }

    /** Says whether they were made anew. */
    boolean refresh() {
        boolean stale = version != links.version();
        if (stale) group();
        for (int i = 0; i < all.size() && numbersVersion != links.numbersVersion; i++)
            all.get(i).readNumbers();
        numbersVersion = links.numbersVersion;
        for (int i = 0; i < all.size() && (stale || slotsVersion != balls.versions.slots()); i++)
            all.get(i).nodes.findSlots(balls);
        if (stale || (!all.isEmpty() && placementsVersion != balls.versions.placements())) mark();
        version = links.version();
        slotsVersion = balls.versions.slots();
        placementsVersion = balls.versions.placements();
        return stale;
    }

    private void group() {
        List<LinkState> list = links.all();
        UnionFind sets = new UnionFind();
        sets.reset(list.size());
        Int2IntOpenHashMap firstLinks = new Int2IntOpenHashMap();
        for (int i = 0; i < list.size(); i++) {
            for (LinkEnd end : List.of(list.get(i).first, list.get(i).second)) {
                if (end.ball() == LinkEnd.NO_BALL
                        && (end.body() == null || !end.body().isFree())) continue;
                firstLinks.putIfAbsent(end.who(), i);
                sets.unite(i, firstLinks.get(end.who()));
            }
        }
        Map<Integer, List<LinkState>> groups = new LinkedHashMap<>();
        for (int i = 0; i < list.size(); i++)
            groups.computeIfAbsent(sets.root(i), root -> new ArrayList<>()).add(list.get(i));
        all.clear();
        byMember.clear();
        anyRigid = false;
        for (List<LinkState> group : groups.values()) {
            LinkIsland island = island(group);
            all.add(island);
            anyRigid |= island.isRigid();
            for (int i = 0; i < group.size(); i++) {
                for (LinkEnd end : List.of(group.get(i).first, group.get(i).second)) {
                    if (firstLinks.containsKey(end.who())) byMember.put(end.who(), island);
                }
            }
        }
    }

    /** The one that a ball or a free shape is in. */
    public @Nullable LinkIsland of(int who) {
        return byMember.get(who);
    }

    @Nullable
    LinkIsland rigidOf(int who) {
        LinkIsland island = of(who);
        return island != null && island.isRigid() ? island : null;
    }

    /** The second party to an impact, named as the end of a link is. */
    static int otherIn(ImpactRecord impact) {
        return switch (impact.target) {
            case BALL -> impact.other;
            case SHAPE -> ~impact.other;
            case WALL -> LinkEnd.WORLD;
        };
    }

    private LinkIsland island(List<LinkState> group) {
        List<LinkEnd> ends = new ArrayList<>(List.of(new LinkEnd(LinkEnd.NO_BALL, null, 0, 0)));
        Int2IntOpenHashMap places = new Int2IntOpenHashMap(Map.of(LinkEnd.WORLD, 0));
        List<Joint> joints = new ArrayList<>();
        for (LinkState link : group) {
            for (LinkEnd end : List.of(link.first, link.second)) {
                if (places.containsKey(end.who())) continue;
                places.put(end.who(), ends.size());
                ends.add(end);
            }
            joints.add(new Joint(link, places.get(link.first.who()), places.get(link.second.who())));
        }
        return new LinkIsland(
                new Nodes(ends, joints.stream().anyMatch(joint -> joint.a == 0 || joint.b == 0)), joints, step);
    }

    /**
     * Marks what has links. Two shapes on a pivot pass through each other. So do two balls whose link is too short to
     * keep them apart.
     */
    private void mark() {
        step.joinedPairs.clear();
        step.shapesAreLinked = false;
        balls.linked.release();
        for (int i = 0; i < all.size(); i++) {
            step.shapesAreLinked |= all.get(i).nodes.shapes.length > 0;
            for (int slot : all.get(i).nodes.slots) {
                if (slot != Balls.ABSENT) balls.linked.set(slot, 1);
            }
        }
        List<LinkState> list = links.all();
        for (int i = 0; i < list.size(); i++) {
            LinkState link = list.get(i);
            if ((link.kind == Link.Kind.PIVOT && link.first.body() != null) || links.letsPass(link, link.length))
                step.joinedPairs.add(link.first.who(), link.second.who());
        }
    }
}
