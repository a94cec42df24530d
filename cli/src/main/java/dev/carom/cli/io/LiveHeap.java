package dev.carom.cli.io;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/** Measures the heap that is in use. */
public final class LiveHeap {
    private LiveHeap() {}

    /** What a full collection leaves. The heap's present use would also count each thread's allocation buffer. */
    public static long bytes() {
        System.gc();
        long bytes = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage left = pool.getCollectionUsage();
            if (pool.getType() == MemoryType.HEAP && left != null) bytes += left.getUsed();
        }
        return bytes;
    }
}
