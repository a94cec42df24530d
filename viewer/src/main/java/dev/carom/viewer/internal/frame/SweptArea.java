package dev.carom.viewer.internal.frame;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** The areas that one ball has swept around another: its relative path, oldest point first, cut into wedges. */
public final class SweptArea {
    public final Centroid ball = new Centroid();
    public final Centroid around = new Centroid();

    public final DoubleArrayList x = new DoubleArrayList();
    public final DoubleArrayList y = new DoubleArrayList();
    /** The number of the wedge that goes on from each point. The first point of a wedge also ends the one before. */
    public final LongArrayList wedge = new LongArrayList();

    public boolean isPresent() {
        return ball.present && around.present;
    }

    public int size() {
        return x.size();
    }

    void add(double pointX, double pointY, long ofWedge) {
        x.add(pointX);
        y.add(pointY);
        wedge.add(ofWedge);
    }

    void dropFirst(int points) {
        x.removeElements(0, points);
        y.removeElements(0, points);
        wedge.removeElements(0, points);
    }
}
