package dev.carom.internal.fill;

import dev.carom.internal.fill.Lattice.Pattern;
import dev.carom.internal.util.SplitMix64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Places balls on the widest lattice that has a free site, large enough for the largest, for each. */
final class LatticePacking {
    private static final List<Pattern> HEX_PATTERNS =
            List.of(Pattern.HEX_ROWS, Pattern.HEX_COLUMNS, Pattern.SQUEEZED_ROWS, Pattern.SQUEEZED_COLUMNS);

    /** Halvings of the range of pitches: to the last bit where sites are counted by formula, else to 0.1%. */
    private static final int FINE_SEARCH = 54;

    private static final int COARSE_SEARCH = 10;

    /** A search ends at a lattice with this many sites for each ball, and a few more, nearly all of them blocked. */
    private static final int SITES_PER_BALL = 200;

    private static final int SPARE_SITES = 1_000_000;

    /** How far a ball is jittered along each axis, as a share of the gap. Below 1/√8, two can never meet. */
    private static final double JITTER = 0.3;

    private final FreeSpace space;
    private final Discs discs;
    private final double largest;
    private final double gap;
    private final SplitMix64 random;
    private long visited;
    private long free;
    private int placed;

    /** The gap is the least between balls, as a fraction of the largest radius. */
    LatticePacking(FreeSpace space, Discs discs, double gap, SplitMix64 random) {
        this.random = random;
        this.space = space;
        this.discs = discs;
        this.gap = gap;
        largest = discs.largest();
    }

    /**
     * Sets the balls' centres in rows, and tells whether all found room. A staggered lattice is turned or squeezed only
     * if the balls do not fit otherwise.
     *
     * @param columns how many sites a row has, or zero to spread the lattice over the zone
     * @param jitterOfTag how much of the room at its site a ball is jittered in, from 0 to 1
     */
    boolean place(boolean staggered, int columns, IntToDoubleFunction jitterOfTag) {
        if (columns == 0)
            return widest(staggered ? HEX_PATTERNS : List.of(Pattern.SQUARE))
                    .anyMatch(lattice -> fill(lattice, jitterOfTag));
        Lattice lattice = Lattice.inColumns(space.zone, staggered, columns, largest);
        return lattice.pitch() >= 2 * largest && hasEnoughSites(lattice) && fill(lattice, jitterOfTag);
    }

    /** The same on the widest staggered lattice, with empty sites at random and each ball a little off its own. */
    boolean placeJittered() {
        Optional<Lattice> widest = widest(HEX_PATTERNS).max(Comparator.comparingDouble(Lattice::pitch));
        return widest.isPresent() && fillJittered(widest.get());
    }

    private Stream<Lattice> widest(List<Pattern> patterns) {
        return patterns.stream().map(this::widest).flatMap(Optional::stream);
    }

    private Optional<Lattice> widest(Pattern pattern) {
        Zone zone = space.zone;
        double tightest = PlacementGrid.separation(largest, largest, gap);
        double tooWide = 2 * Math.max(zone.x().length(), zone.y().length());
        double fits = Math.max(tightest, tooWide / 2);
        while (!hasEnoughSites(Lattice.of(pattern, zone, fits))) {
            if (fits == tightest || visited > maxSites()) return Optional.empty();
            tooWide = fits;
            fits = Math.max(tightest, fits / 2);
        }
        for (int halving = space.isPlainBox() ? FINE_SEARCH : COARSE_SEARCH; halving > 0; halving--) {
            double pitch = (fits + tooWide) / 2;
            if (hasEnoughSites(Lattice.of(pattern, zone, pitch))) fits = pitch;
            else tooWide = pitch;
        }
        return Optional.of(Lattice.of(pattern, zone, fits));
    }

    private long maxSites() {
        return SPARE_SITES + (long) SITES_PER_BALL * discs.count();
    }

    private boolean hasEnoughSites(Lattice lattice) {
        visited = 0;
        return lattice.sites() >= discs.count() && freeSites(lattice, discs.count()) >= discs.count();
    }

    /** Counts them, though perhaps no further than is enough. */
    private long freeSites(Lattice lattice, long enough) {
        if (space.isPlainBox()) return lattice.sites();
        visited = 0;
        free = 0;
        lattice.walk(space.zone, (x, y) -> {
            if (space.admits(x, y, largest, gap)) free++;
            return free < enough && ++visited <= maxSites();
        });
        return free;
    }

    private boolean fill(Lattice lattice, IntToDoubleFunction jitterOfTag) {
        placed = 0;
        // Staggered neighbours lie aslant, so the whole move must fit in the room, and not just its part on each axis.
        double slack = (lattice.pitch() / 2 - largest) * (lattice.staggered() ? Math.sqrt(0.5) : 1);
        lattice.walk(space.zone, (x, y) -> {
            if (!isSite(x, y)) return true;
            double jitter = jitterOfTag.applyAsDouble(discs.tag[placed]);
            return jitter == 0 ? put(x, y) : putNear(x, y, jitter * slack);
        });
        return isValid();
    }

    private boolean fillJittered(Lattice lattice) {
        free = freeSites(lattice, Long.MAX_VALUE);
        placed = 0;
        double amplitude = JITTER * (lattice.pitch() - PlacementGrid.separation(largest, largest, gap));
        lattice.walk(space.zone, (x, y) -> {
            if (!isSite(x, y) || random.uniform() * free-- >= discs.count() - placed) return true;
            return putNear(x, y, amplitude);
        });
        return isValid();
    }

    /** Puts a ball up to that far from a site along each axis, or on the site if something is in the way. */
    private boolean putNear(double x, double y, double amplitude) {
        double movedX = space.zone.x().wrap(x + amplitude * (2 * random.uniform() - 1));
        double movedY = space.zone.y().wrap(y + amplitude * (2 * random.uniform() - 1));
        return space.admits(movedX, movedY, largest, gap) ? put(movedX, movedY) : put(x, y);
    }

    private boolean isSite(double x, double y) {
        return space.isPlainBox() || space.admits(x, y, largest, gap);
    }

    /** Returns whether any ball is left. */
    private boolean put(double x, double y) {
        discs.moveTo(placed, x, y);
        return ++placed < discs.count();
    }

    /** Where the sites all but touch, or are far from the origin, rounding alone can make an overlap. */
    private boolean isValid() {
        if (placed < discs.count()) return false;
        PlacementGrid grid = new PlacementGrid(space.zone, space.area, discs);
        for (int ball = 0; ball < discs.count(); ball++) {
            double radius = discs.radius[ball];
            if (!space.zone.holds(discs.x[ball], discs.y[ball], radius)) return false;
            if (grid.depth(discs.x[ball], discs.y[ball], radius, 0) > 0) return false;
            grid.add(ball);
        }
        return true;
    }
}
