package dev.carom.internal.contacts;

import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Footing;
import dev.carom.internal.threads.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Turns the threads' finds into the step's resting balls and their contacts, coloured so that no two contacts of one
 * colour share a ball. Colours are given in the order of ids, so nothing shows of who found what, nor of slots.
 */
final class ContactGraph {
    /** Contacts that find none of the colours free get this one, which is solved on one thread. */
    static final int OVERFLOW = 16;

    /** A ball in lasting contact with this many others is in a crowd. One in a row has only two. */
    private static final int CROWD = 3;

    private static final int WORTH_SHARING = 500;

    /** What a ball is held by: a count of balls, and these marks. */
    private static final int HELD = 1 << 28;

    private static final int BORN = 1 << 29;
    private static final int LOADED = 1 << 30;

    private final Balls balls;
    private final Movers movers;
    private final Finds[] all;
    private final Workers workers;
    private final Workers.Job keepWanted;
    private final Workers.Job file;
    private int widestGap;
    private int[] holds = {};
    private int[] coloursUsed = {};
    private int[] colours = {};
    private final int[] nextOfColour = new int[OVERFLOW + 1];

    /** Each slot's mover, or zero if it flies. */
    int[] moverOf = {};

    /** Links are listed by their first mover: these are where each one's begin and end. */
    int[] linkStarts = {};

    int[] linkEnds = {};
    int links;

    /** The second ball's id in the high half, and its mover in the low half. */
    private long[] seconds = {};

    /** The record in the memory times two, plus one if the two were born overlapping. */
    private int[] pasts = {};

    /** Each link's place in the order of colours. */
    int[] contactOf = {};

    final int[] colourStarts = new int[OVERFLOW + 2];
    final IntArrayList bornLinks = new IntArrayList();
    double smallestRadius;

    ContactGraph(Balls balls, Movers movers, Finds[] all, Workers workers) {
        this.all = all;
        this.workers = workers;
        keepWanted = (worker, index) -> keepWanted(all[index]);
        file = (worker, index) -> file(all[index]);
        this.balls = balls;
        this.movers = movers;
    }

    /** Sets every ball's footing, and makes movers of those that do not fly. */
    void settle(Memory memory, int shapes) {
        if (holds.length < balls.count()) {
            holds = new int[balls.capacity()];
            moverOf = new int[balls.capacity()];
        }
        Arrays.fill(holds, 0, balls.count(), 0);
        boolean anyBorn = false;
        for (Finds finds : all) {
            countHolds(finds);
            anyBorn |= finds.anyBorn;
        }
        for (int i = 0; i < all.length && anyBorn; i++) markLoaded(all[i], memory);
        int resting = 0;
        for (int slot = 0; slot < balls.count(); slot++) {
            balls.footing.values[slot] = footing(slot);
            if (balls.footing.values[slot] != Footing.FLYING) resting++;
        }
        movers.reset(shapes, resting);
        smallestRadius = Double.POSITIVE_INFINITY;
        for (int slot = 0; slot < balls.count(); slot++) {
            moverOf[slot] = balls.footing.values[slot] == Footing.FLYING ? 0 : addMover(slot);
        }
    }

    private void countHolds(Finds finds) {
        int[] pairs = finds.pairs;
        for (int at = 0; at < finds.used; at += Finds.FIELDS) {
            int verdict = pairs[at + Finds.VERDICT] & 3;
            int lasting = (verdict + 1) >> 1;
            int born = (verdict >> 1) * BORN;
            holds[pairs[at + Finds.FIRST]] = holds[pairs[at + Finds.FIRST]] + lasting | born;
            holds[pairs[at + Finds.SECOND]] = holds[pairs[at + Finds.SECOND]] + lasting | born;
        }
        for (int i = 0; i < finds.surfaces.size(); i++) {
            SurfaceContact contact = finds.surfaces.get(i);
            if (contact.verdict != Judge.NEAR) holds[contact.slot] |= contact.verdict == Judge.BORN ? BORN : HELD;
        }
    }

    private void markLoaded(Finds finds, Memory memory) {
        for (int at = 0; at < finds.used; at += Finds.FIELDS) {
            if (memory.read(finds.pairs[at + Finds.RECORD], Memory.NORMAL) == 0) continue;
            holds[finds.pairs[at + Finds.FIRST]] |= LOADED;
            holds[finds.pairs[at + Finds.SECOND]] |= LOADED;
        }
        for (int i = 0; i < finds.surfaces.size(); i++) {
            SurfaceContact contact = finds.surfaces.get(i);
            if (memory.read(contact.record, Memory.NORMAL) > 0) holds[contact.slot] |= LOADED;
        }
    }

    private int footing(int slot) {
        int held = holds[slot];
        if (balls.fixed.get(slot) != 0) return Footing.FIXED;
        if ((held & ~LOADED) == 0) return Footing.FLYING;
        if ((held & BORN) != 0) return (held & LOADED) == 0 ? Footing.PARTING : Footing.CROWDED;
        boolean amongMany = held % HELD >= CROWD && balls.restitution.get(slot) < 1;
        return amongMany || balls.footing.values[slot] == Footing.CAUGHT ? Footing.CROWDED : Footing.RESTING;
    }

    private int addMover(int slot) {
        if ((holds[slot] & ~LOADED) != 0 && balls.radius.values[slot] < smallestRadius)
            smallestRadius = balls.radius.values[slot];
        movers.slots[movers.count] = slot;
        return movers.count++;
    }

    /** Lists the pairs to solve: the lasting ones, and in a crowd those with a gap under this many radii too. */
    void link(double margin) {
        if (linkStarts.length < movers.slots.length) {
            linkStarts = new int[movers.slots.length];
            linkEnds = new int[movers.slots.length];
            coloursUsed = new int[movers.slots.length];
        }
        Arrays.fill(linkEnds, 0, movers.count, 0);
        widestGap = (int) (margin * Finds.GAP_SCALE);
        forEachFinds(keepWanted);
        links = 0;
        for (int mover = 0; mover < movers.count; mover++) {
            linkStarts[mover] = links;
            links += linkEnds[mover];
            linkEnds[mover] = linkStarts[mover];
        }
        if (seconds.length < links) {
            seconds = new long[links + links / 2];
            pasts = new int[seconds.length];
            contactOf = new int[seconds.length];
            colours = new int[seconds.length];
        }
        forEachFinds(file);
    }

    /** No two threads' finds have a first ball in common. */
    private void forEachFinds(Workers.Job job) {
        if (movers.count > WORTH_SHARING) workers.run(all.length, job);
        else for (int index = 0; index < all.length; index++) job.run(0, index);
    }

    /** Drops the other pairs from the finds, and counts these by their first mover. */
    private void keepWanted(Finds finds) {
        int[] pairs = finds.pairs;
        for (int at = 0; at < finds.used; at += Finds.FIELDS) {
            int first = pairs[at + Finds.FIRST];
            int verdict = pairs[at + Finds.VERDICT];
            boolean wanted = (verdict & 3) != Judge.NEAR
                    || (verdict >> 2 <= widestGap && areInCrowd(first, pairs[at + Finds.SECOND]));
            if (wanted) linkEnds[moverOf[first]]++;
            else pairs[at + Finds.FIRST] = -1;
        }
    }

    private boolean areInCrowd(int slot, int otherSlot) {
        int footing = balls.footing.values[slot];
        int other = balls.footing.values[otherSlot];
        return footing != Footing.FLYING
                && other != Footing.FLYING
                && (Footing.isInCrowd(footing) || Footing.isInCrowd(other));
    }

    /** Inserts each pair among those of its first mover, in order of the second's id. */
    private void file(Finds finds) {
        int[] pairs = finds.pairs;
        for (int at = 0; at < finds.used; at += Finds.FIELDS) {
            if (pairs[at + Finds.FIRST] < 0) continue;
            int mover = moverOf[pairs[at + Finds.FIRST]];
            int slot = pairs[at + Finds.SECOND];
            long second = Memory.key(balls.id.values[slot], moverOf[slot]);
            int link = linkEnds[mover]++;
            for (; link > linkStarts[mover] && seconds[link - 1] > second; link--) {
                seconds[link] = seconds[link - 1];
                pasts[link] = pasts[link - 1];
            }
            seconds[link] = second;
            pasts[link] = 2 * pairs[at + Finds.RECORD] + ((pairs[at + Finds.VERDICT] & 3) >> 1);
        }
    }

    int secondMover(int link) {
        return (int) seconds[link];
    }

    int secondId(int link) {
        return (int) (seconds[link] >> 32);
    }

    int record(int link) {
        return pasts[link] >> 1;
    }

    boolean isBorn(int link) {
        return (pasts[link] & 1) != 0;
    }

    void colour() {
        Arrays.fill(coloursUsed, 0, movers.count, 0);
        Arrays.fill(nextOfColour, 0);
        bornLinks.clear();
        for (int line = 0; line < balls.lines(); line++) {
            int slot = balls.slotOnLine(line);
            if (slot != Balls.ABSENT) colourLinksOf(moverOf[slot]);
        }
        for (int colour = 0; colour <= OVERFLOW; colour++) {
            colourStarts[colour + 1] = colourStarts[colour] + nextOfColour[colour];
            nextOfColour[colour] = colourStarts[colour];
        }
        // Within a colour the order cannot show, so it is that of the slots, which keeps each thread to its own balls.
        for (int link = 0; link < links; link++) {
            int colour = colours[link];
            contactOf[link] = colour == OVERFLOW ? colourStarts[OVERFLOW] + contactOf[link] : nextOfColour[colour]++;
        }
    }

    private void colourLinksOf(int mover) {
        for (int link = linkStarts[mover]; link < linkEnds[mover]; link++) {
            int second = secondMover(link);
            int colour = Integer.numberOfTrailingZeros(~(coloursUsed[mover] | coloursUsed[second]) | 1 << OVERFLOW);
            coloursUsed[mover] |= 1 << colour;
            coloursUsed[second] |= 1 << colour;
            colours[link] = colour;
            contactOf[link] = nextOfColour[colour]++;
            if (isBorn(link)) bornLinks.add(link);
        }
    }
}
