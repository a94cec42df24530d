package dev.carom.internal.sleep;

import dev.carom.internal.links.LinkEnd;
import dev.carom.internal.links.LinkIsland;
import dev.carom.internal.links.LinkKicks;
import dev.carom.internal.links.LinkState;
import dev.carom.internal.links.Nodes;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.Scratch;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** What links join sleeps and wakes as one. An island that is tied to a shape sleeps only while that is still. */
public final class LinkSleep {
    private final Balls balls;
    private final LinkKicks links;
    private final List<LinkIsland> islands;
    private final Waker waker;
    private int[] ring = {};

    LinkSleep(Balls balls, LinkKicks links, Waker waker) {
        this.balls = balls;
        this.links = links;
        this.waker = waker;
        islands = links.islands.all;
        links.links.beforeChange = this::wake;
        waker.onShapeChange = this::wakeLinkedTo;
    }

    private void wake(LinkState link) {
        wake(link.first);
        wake(link.second);
    }

    private void wake(LinkEnd end) {
        if (end.ball() != LinkEnd.NO_BALL && end.exists(balls)) waker.wake(balls.slotOf(end.ball()));
        Body body = end.body();
        if (body != null) waker.wake(body);
    }

    private void wakeLinkedTo(Body body) {
        for (int i = 0; waker.anySleep() && i < links.links.all().size(); i++) {
            LinkState link = links.links.all().get(i);
            if (link.first.body() == body || link.second.body() == body) wake(link);
        }
    }

    /** Brings the islands up to date, and wakes all of each that is partly awake. */
    public void update() {
        links.refresh();
        for (int i = 0; i < islands.size(); i++) {
            LinkIsland island = islands.get(i);
            island.asleep = waker.anySleep() && isStatic(island.nodes);
            for (int node = 1; !island.asleep && waker.anySleep() && node < island.nodes.count; node++) {
                Body body = island.nodes.bodies[node];
                if (body == null) waker.wake(island.nodes.slots[node]);
                else waker.wake(body);
            }
        }
    }

    private boolean isStatic(Nodes nodes) {
        for (int node = 1; node < nodes.count; node++) {
            Body body = nodes.bodies[node];
            if (!(body == null ? balls.sleepers.isStatic(nodes.slots[node]) : body.isStill() || body.asleep))
                return false;
        }
        return true;
    }

    /** Puts the sleepers of each island in a ring. */
    void makeRings() {
        if (islands.isEmpty()) return;
        ring = Scratch.fit(ring, balls.count());
        for (int slot = 0; slot < balls.count(); slot++) ring[slot] = slot;
        for (int i = 0; i < islands.size(); i++) {
            int first = Balls.ABSENT;
            for (int slot : islands.get(i).nodes.slots) {
                if (slot == Balls.ABSENT || !balls.sleepers.has(slot)) continue;
                if (first == Balls.ABSENT) first = slot;
                ring[slot] = ring[first];
                ring[first] = slot;
            }
        }
    }

    /** The next sleeper of its island, or itself. */
    int nextInRing(int slot) {
        return islands.isEmpty() ? slot : ring[slot];
    }

    /** Keeps all of an island awake unless all of it may sleep. */
    void keepTogether(IntPredicate maySleep, IntConsumer keepAwake) {
        for (int i = 0; i < islands.size(); i++) {
            Nodes nodes = islands.get(i).nodes;
            boolean calm = true;
            for (int node = 1; calm && node < nodes.count; node++) {
                Body body = nodes.bodies[node];
                calm = body == null ? maySleep.test(nodes.slots[node]) : body.isStill() || body.asleep;
            }
            for (int node = 1; !calm && node < nodes.count; node++) {
                if (nodes.slots[node] != Balls.ABSENT) keepAwake.accept(nodes.slots[node]);
            }
        }
    }
}
