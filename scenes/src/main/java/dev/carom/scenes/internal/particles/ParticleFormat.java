package dev.carom.scenes.internal.particles;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The formats that can be read, and how to tell them from the start of a file. */
public enum ParticleFormat {
    TABLE("a table"),
    HARD_DISCS("hard discs"),
    UNIVERSE("an N-body universe"),
    XYZ("extended XYZ"),
    DUMP("a LAMMPS dump"),
    DATA("a LAMMPS data file");

    private static final Pattern SCENE = Pattern.compile("\\s*+(?:[{\\[%]|-[- ]|[\"']?[\\w.<]++[\"']?\\s*+:).*+");
    private static final Pattern DUMP_ITEM = Pattern.compile("(?i)\\s*+ITEM:\\s*+(TIMESTEP|NUMBER OF|BOX|ATOMS).*+");
    private static final Pattern ATOM_COUNT = Pattern.compile("(?i)\\s*+\\S++\\s++atoms\\s*+(#.*+)?");
    private static final Pattern X_SPAN = Pattern.compile("(?i)\\s*+\\S++\\s++\\S++\\s++xlo\\s++xhi.*+");
    private static final Pattern XYZ_KEY = Pattern.compile("(?i)\\b(Properties|Lattice) *+=");

    private static final Pattern PARTICLE_NAME =
            Pattern.compile("(?i)\\.([ct]sv|txt|dat|data|(e|ext)?xyz|dump|lmp|lammpstrj)$");

    /** Position, velocity and mass. */
    private static final int NUMBERS_OF_A_BODY = 5;

    private final String description;

    ParticleFormat(String description) {
        this.description = description;
    }

    /** Completes "read as ...". */
    public String description() {
        return description;
    }

    /** Empty for anything else, which may be a scene. The name only decides who says what is wrong with a bad file. */
    static Optional<ParticleFormat> of(List<String> head, String name) {
        List<String> filled = head.stream().filter(LineReader::isFilled).toList();
        if (filled.isEmpty()) {
            // An empty scene is sound, but an empty file under such a name is what a failed export leaves.
            if (!PARTICLE_NAME.matcher(name).find()) return Optional.empty();
            throw new BadFileException(BadFileException.WHOLE_FILE, "this file is empty; save it again");
        }
        if (filled.get(0).stripLeading().startsWith("{")) return Optional.empty();
        if (has(filled, DUMP_ITEM)) return Optional.of(DUMP);
        if (has(filled, ATOM_COUNT) && has(filled, X_SPAN)) return Optional.of(DATA);
        boolean counted = isLoneNumber(filled.get(0));
        if (counted && filled.size() > 1 && XYZ_KEY.matcher(filled.get(1)).find()) return Optional.of(XYZ);
        Optional<TableLayout> table = TableLayout.find(head);
        if (table.filter(TableLayout::proven).isPresent() && !(counted && isBareCount(filled))) {
            return Optional.of(TABLE);
        }
        if (counted && filled.size() > 1) return Optional.of(counted(filled));
        if (counted && PARTICLE_NAME.matcher(name).find()) return Optional.of(HARD_DISCS);
        boolean namedTable = name.toLowerCase(Locale.ROOT).matches("(?s).*\\.[ct]sv");
        boolean hasRows = TableLayout.firstRow(filled) > 0;
        boolean likeScene = SCENE.matcher(filled.get(0)).matches();
        if (likeScene && !(namedTable && hasRows)) return Optional.empty();
        if (has(filled, X_SPAN)) return Optional.of(DATA);
        return table.isPresent() || namedTable || hasRows ? Optional.of(TABLE) : Optional.empty();
    }

    private static boolean has(List<String> lines, Pattern pattern) {
        return lines.stream().anyMatch(line -> pattern.matcher(line).matches());
    }

    private static boolean isLoneNumber(String line) {
        List<String> words = LineReader.words(line);
        return words.size() == 1 && DecimalParser.isNumber(words.get(0));
    }

    /** Whether numbers follow the count at once, so that names of columns can only be in a comment. */
    private static boolean isBareCount(List<String> filled) {
        return filled.size() > 1 && leadingNumbers(filled.get(1)) > 0;
    }

    /** The formats that start with a count. In plain XYZ the second line is any text, which may be a number. */
    private static ParticleFormat counted(List<String> filled) {
        boolean longRows = filled.stream().skip(1).limit(3).anyMatch(line -> leadingNumbers(line) >= NUMBERS_OF_A_BODY);
        if (isLoneNumber(filled.get(1))) {
            return longRows
                            || filled.size() == 2
                            || LineReader.words(filled.get(2)).size() > 4
                    ? UNIVERSE
                    : XYZ;
        }
        return longRows
                        || (leadingNumbers(filled.get(1)) > 0
                                && LineReader.words(filled.get(1)).size() > 4)
                ? HARD_DISCS
                : XYZ;
    }

    private static long leadingNumbers(String line) {
        return LineReader.words(line).stream()
                .takeWhile(DecimalParser::isNumber)
                .count();
    }

    ParticleFrame read(LineReader lines, List<String> head, int frame) throws IOException {
        return switch (this) {
            case TABLE -> CsvTableReader.read(lines, head, frame);
            case HARD_DISCS -> ParticleFrame.pick(lines, frame, PrincetonReader::hardDiscs);
            case UNIVERSE -> ParticleFrame.pick(lines, frame, PrincetonReader::universe);
            case XYZ -> ParticleFrame.pick(lines, frame, XyzReader::read);
            case DUMP -> ParticleFrame.pick(lines, frame, LammpsDumpReader::read);
            case DATA -> ParticleFrame.pick(lines, frame, LammpsDataReader::read);
        };
    }
}
