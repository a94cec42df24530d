package dev.carom.internal.contacts;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** The memory of contacts with walls and shapes. */
final class SurfaceMemory extends Memory {
    private final Long2IntOpenHashMap places = new Long2IntOpenHashMap();

    SurfaceMemory() {
        places.defaultReturnValue(NONE);
    }

    /** Empties it, and makes room for this many. */
    void reset(int contacts) {
        makeRoom(contacts);
        count = 0;
        places.clear();
    }

    /** Returns a new record. */
    int add(long key) {
        places.put(key, count);
        keys[count] = key;
        return count++;
    }

    int find(long key) {
        return places.get(key);
    }
}
