package dev.carom.internal.links;

import dev.carom.Link;
import dev.carom.internal.space.Space;
import dev.carom.internal.step.ContactThresholds;
import dev.carom.internal.step.StepContext;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.util.SavedFields;
import dev.carom.internal.util.SplitMix64;
import dev.carom.internal.util.TensorSum;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** All the links of a world. One goes when either of its ends does. */
public final class Links {
    /** What a snapshot holds. */
    public record Saved(List<SavedFields<LinkState>> links, int nextId) {}

    /** Is told of each link that is about to come, go or change. */
    public Consumer<LinkState> beforeChange = link -> {};

    public int nextId;

    /** Counts the calls of {@link #tune}. */
    long numbersVersion;

    private final StepContext step;
    private final Balls balls;
    private final Space space;
    private final List<LinkState> all = new ArrayList<>();
    private boolean anyRemoved;
    private long version;
    private long slotsVersion;
    private long shapesVersion;

    public Links(StepContext step) {
        this.step = step;
        balls = step.balls;
        space = step.space;
    }

    public LinkState addNew(LinkState link) {
        link.id = nextId;
        return add(link);
    }

    /** Its id must be at least the next. */
    public LinkState add(LinkState link) {
        change(link);
        nextId = link.id + 1;
        link.listed = true;
        all.add(link);
        return link;
    }

    public void remove(LinkState link) {
        change(link);
        link.listed = false;
        anyRemoved = true;
    }

    /** Call it before a link is given this length, or another stiffness or damping. The islands stay as they are. */
    public void tune(LinkState link, double length) {
        beforeChange.accept(link);
        if (letsPass(link, length) != letsPass(link, link.length)) balls.versions.placed();
        numbersVersion++;
    }

    /** Whether it joins two balls, and at this length is too short to keep them apart. */
    boolean letsPass(LinkState link, double length) {
        if (link.first.who() < 0 || link.second.who() < 0) return false;
        double reach = balls.radius.values[balls.slotOf(link.first.ball())]
                + balls.radius.values[balls.slotOf(link.second.ball())];
        return length <= (1 + ContactThresholds.TOUCHING) * reach;
    }

    /** Call it before any other change to a link. */
    public void change(LinkState link) {
        beforeChange.accept(link);
        // Two balls may stop, or start, passing through each other.
        if (link.first.who() >= 0 && link.second.who() >= 0) balls.versions.placed();
        version++;
    }

    public boolean isAlive(LinkState link) {
        return link.listed && link.first.exists(balls) && link.second.exists(balls);
    }

    /** In id order. */
    public List<LinkState> all() {
        if (slotsVersion != balls.versions.slots() || shapesVersion != step.shapes.version()) {
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).listed && !isAlive(all.get(i))) remove(all.get(i));
            }
            slotsVersion = balls.versions.slots();
            shapesVersion = step.shapes.version();
        }
        if (anyRemoved) all.removeIf(link -> !link.listed);
        anyRemoved = false;
        return all;
    }

    /** Changes whenever the links do, but for their forces and what is tuned. */
    public long version() {
        all();
        return version;
    }

    /** From a link's first end to its second, between steps. */
    public double apartX(LinkState link) {
        return space.x.nearest(link.second.worldX(balls) - link.first.worldX(balls));
    }

    public double apartY(LinkState link) {
        return space.y.nearest(link.second.worldY(balls) - link.first.worldY(balls));
    }

    public double distance(LinkState link) {
        double dx = apartX(link);
        double dy = apartY(link);
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** What the springs hold. */
    public double energy() {
        double energy = 0;
        for (LinkState link : all()) energy += link.kind == Link.Kind.SPRING ? link.energyAt(distance(link)) : 0;
        return energy;
    }

    /** That of the links between two balls. */
    public TensorSum virial() {
        TensorSum sum = new TensorSum();
        for (LinkState link : all()) {
            if (link.first.ball() == LinkEnd.NO_BALL || link.second.ball() == LinkEnd.NO_BALL) continue;
            sum.addProduct(apartX(link), apartY(link), link.forceX(), link.forceY());
        }
        return sum;
    }

    /** Carries a hash on over the links. With none, it stays as it is. */
    public long hash(long start) {
        long[] hash = {start};
        for (LinkState link : all()) {
            hash[0] = SplitMix64.scramble(hash[0] + link.first.who()) + ((long) link.second.who() << 32);
            link.visit((name, type, range, bits) -> {
                // The sign of zero does not count.
                hash[0] = SplitMix64.scramble(hash[0] + (bits == Long.MIN_VALUE ? 0 : bits)) + 1;
                return bits;
            });
        }
        return hash[0];
    }

    public Saved save() {
        return new Saved(all().stream().map(SavedFields::new).toList(), nextId);
    }

    /** The world must have its balls and shapes. */
    public void restore(Saved saved) {
        for (int i = 0; i < all.size(); i++) all.get(i).listed = false;
        all.clear();
        for (int i = 0; i < saved.links.size(); i++) {
            all.add(saved.links.get(i).restore());
            all.get(i).listed = true;
        }
        nextId = saved.nextId;
        if (nextId > 0 || version > 0) version++;
    }
}
