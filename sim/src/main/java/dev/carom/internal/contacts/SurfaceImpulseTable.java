package dev.carom.internal.contacts;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** The impulses of contacts with walls and shapes. */
public final class SurfaceImpulseTable extends ImpulseTable {
    private final Long2IntOpenHashMap places = new Long2IntOpenHashMap();

    SurfaceImpulseTable() {
        places.defaultReturnValue(NONE);
    }

    /** Empties it, and makes room for this many. */
    public void reset(int contacts) {
        resize(contacts);
        count = 0;
        places.clear();
    }

    /** Returns a new record. */
    public int add(long key) {
        places.put(key, count);
        return append(key);
    }

    public int find(long key) {
        return places.get(key);
    }
}
