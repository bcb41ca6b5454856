package shadeverse.e2e.architecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** What could make two runs of the rules differ, or the JVM differ from the browser. */
final class Determinism {
    static final DescribedPredicate<JavaAccess<?>> READS_A_CLOCK = to(
            "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)|java\\.time\\..*|java\\.util\\.(Date|Calendar)\\..*|.*\\.TimeUtils\\..*");

    private static final JavaClasses GDX_MATH = new ClassFileImporter().importPackages("com.badlogic.gdx.math");

    /** It starts with an unseeded java.util.Random, but never draws from it. */
    private static final DescribedPredicate<JavaAccess<?>> SEEDS_A_GENERATOR = to(".*\\.RandomXS128\\.<init>\\(long.*");

    private static final DescribedPredicate<JavaAccess<?>> BANNED = READS_A_CLOCK
            // These round differently from one platform to the next: WasmGC's round(-2.5) is -3, and the JVM's is -2.
            .or(
                    to(
                            "java\\.lang\\.(Strict)?Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot|fma|round)"))
            .or(
                    to(
                            "java\\.lang\\.(Strict)?Math\\.random|java\\.util\\.(Splittable)?Random\\.<init>\\(\\)|.*\\.MathUtils\\.random"))
            // This compares bits, and the two platforms disagree about the sign of a zero.
            .or(to(".*\\.Vector[23]\\.(equals|hashCode)"))
            // Their order of iteration depends on addresses, or on a salt chosen at start-up.
            .or(
                    to(
                            "java\\.util\\.((Identity|Weak)?Hash(Map|Set)\\.<init>|(Map|Set)\\.(of\\([^)].*|ofEntries|copyOf))|.*\\.gdx\\.utils\\.(Object|Identity)\\w*(Map|Set)\\.<init>"))
            .or(
                    to(
                            "java\\.(io|nio\\.file|net|util\\.concurrent)\\..*|java\\.lang\\.(Thread\\..*|System\\.(out|err|in|getenv|getProperty|identityHashCode))"));

    /** Also through libGDX, many of whose methods (such as Vector2.angleDeg) call the banned ones. */
    static final DescribedPredicate<JavaAccess<?>> UNREPEATABLE = DescribedPredicate.describe(
            "may not repeat exactly",
            access -> !SEEDS_A_GENERATOR.test(access) && reachesBanned(access, new HashSet<>()));

    static final DescribedPredicate<JavaField> SHARED_MUTABLE_STATE = DescribedPredicate.describe(
            "static and changeable",
            field -> field.getModifiers().contains(JavaModifier.STATIC)
                    && (!field.getModifiers().contains(JavaModifier.FINAL)
                            || field.getRawType()
                                    .getName()
                                    .matches(
                                            "com\\.badlogic\\..*|java\\.util\\.(Array|Linked|Tree|Enum).*|java\\.lang\\.StringBuilder")));

    private Determinism() {}

    /** Accesses whose target matches a pattern for {@code package.Class.member}, with or without its parameters. */
    static DescribedPredicate<JavaAccess<?>> to(String pattern) {
        Pattern targets = Pattern.compile("(" + pattern + ")(\\(.*)?");
        return DescribedPredicate.describe(
                "the target is " + pattern,
                access -> targets.matcher(access.getTarget().getFullName()).matches());
    }

    private static boolean reachesBanned(JavaAccess<?> access, Set<JavaCodeUnit> seen) {
        if (!access.getTargetOwner().getPackageName().startsWith("com.badlogic.gdx.math") || BANNED.test(access)) {
            return BANNED.test(access);
        }
        return GDX_MATH.get(access.getTargetOwner().getName()).getCodeUnits().stream()
                .filter(unit -> unit.getFullName().equals(access.getTarget().getFullName()) && seen.add(unit))
                .flatMap(unit -> unit.getAccessesFromSelf().stream())
                .anyMatch(inner -> reachesBanned(inner, seen));
    }
}
