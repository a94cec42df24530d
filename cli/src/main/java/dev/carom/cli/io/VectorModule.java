package dev.carom.cli.io;

/**
 * Loads the Vector API, by the method with which the JDK loads modules late for its own agents.
 *
 * <p>The usual flag, {@code --add-modules}, cannot be given in a jar's manifest, and makes Java print a warning that
 * nothing turns off.
 */
public final class VectorModule {
    /** The JVM flag that allows {@link #load}. The jars' manifests and the launchers give the same export. */
    public static final String FLAG = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED";

    private VectorModule() {}

    /** Call it before any world is made. */
    public static void load() {
        try {
            // javac hides the JDK's internal packages under --release, so the method cannot be called directly.
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            // The scalar kernels give the same results, and a run reports which it used.
        }
    }
}
