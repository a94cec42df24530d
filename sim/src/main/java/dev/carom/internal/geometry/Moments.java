package dev.carom.internal.geometry;

/** The size, centre and spread of something uniform. Sums are taken from its first point, so they do not cancel. */
public final class Moments {
    private final double originX;
    private final double originY;
    private final Outline outline;
    private double size;
    private double firstX;
    private double firstY;
    private double second;

    private Moments(Outline whole) {
        originX = whole.x[0];
        originY = whole.y[0];
        outline = whole.from(originX, originY);
    }

    /** Of the lines alone. */
    public static Moments ofLength(Outline outline) {
        Moments moments = new Moments(outline);
        for (int piece = 0; piece < outline.pieces(); piece++) moments.addStrip(piece, outline.length(piece), 0);
        return moments;
    }

    /** Of what a closed outline holds. */
    public static Moments ofArea(Outline outline) {
        Moments moments = new Moments(outline.counterclockwise());
        for (int point = 1; point + 1 < outline.x.length; point++) moments.addTriangle(point);
        return moments;
    }

    /** Of a segment or a convex polygon, with all that is within a distance of it. */
    public static Moments ofSolid(Outline outline, double radius) {
        if (radius == 0 && !outline.closed) return ofLength(outline);
        Moments moments = ofArea(outline);
        // A segment counts as a polygon of two sides.
        for (int piece = 0; piece < outline.x.length; piece++) {
            moments.addStrip(piece, moments.outline.length(piece) * radius, radius);
            moments.addCorner(piece, radius);
        }
        return moments;
    }

    private void addTriangle(int point) {
        double ax = outline.x[point];
        double ay = outline.y[point];
        double bx = outline.x[point + 1];
        double by = outline.y[point + 1];
        double area = (ax * by - ay * bx) / 2;
        size += area;
        firstX += area * (ax + bx) / 3;
        firstY += area * (ay + by) / 3;
        second += area * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6;
    }

    /** The rectangle on the outer side of a piece. */
    private void addStrip(int piece, double weight, double width) {
        int next = outline.next(piece);
        double length = outline.length(piece);
        double x = (outline.x[piece] + outline.x[next] + width * normalX(piece)) / 2;
        double y = (outline.y[piece] + outline.y[next] + width * normalY(piece)) / 2;
        size += weight;
        firstX += weight * x;
        firstY += weight * y;
        second += weight * ((length * length + width * width) / 12 + x * x + y * y);
    }

    /** The sector of a disc between the strip of a piece and that of the next. */
    private void addCorner(int piece, double radius) {
        int next = outline.next(piece);
        double sine = Math.abs(normalX(piece) * normalY(next) - normalY(piece) * normalX(next));
        double cosine = normalX(piece) * normalX(next) + normalY(piece) * normalY(next);
        double area = StrictMath.atan2(sine, cosine) * radius * radius / 2;
        double leanX = radius * radius * radius / 3 * (normalY(next) - normalY(piece));
        double leanY = radius * radius * radius / 3 * (normalX(piece) - normalX(next));
        double x = outline.x[next];
        double y = outline.y[next];
        size += area;
        firstX += area * x + leanX;
        firstY += area * y + leanY;
        second += area * (radius * radius / 2 + x * x + y * y) + 2 * (x * leanX + y * leanY);
    }

    private double normalX(int piece) {
        return (outline.y[outline.next(piece)] - outline.y[piece]) / outline.length(piece);
    }

    private double normalY(int piece) {
        return (outline.x[piece] - outline.x[outline.next(piece)]) / outline.length(piece);
    }

    /** The area, or the length. */
    public double size() {
        return size;
    }

    public double centreX() {
        return originX + firstX / size;
    }

    public double centreY() {
        return originY + firstY / size;
    }

    /** The moment of inertia about the centre, for a mass of 1. */
    public double inertia() {
        double x = firstX / size;
        double y = firstY / size;
        return second / size - (x * x + y * y);
    }
}
