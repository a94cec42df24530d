package dev.carom.cli;

/**
 * Loads the Vector API into a JVM that was started without it.
 *
 * <p>{@code java -jar} ignores a manifest's {@code Add-Modules} but obeys its {@code Add-Exports}, which opens the way
 * to the method by which the JDK loads modules late for its own agents. Unlike a second JVM, that leaves signals,
 * streams and the exit status as they are.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Call it before any world is made. */
    static void load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) return;
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException e) {
            // This JVM will not do it. The plain kernels give the same results, and a run reports which it used.
        }
    }
}
