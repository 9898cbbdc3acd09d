# Rules for R8 and ProGuard. objscan needs nothing kept.
# This package calls what Android may lack, each call behind a fallback.
-dontwarn io.objscan.internal.platform.**
# Annotations that only compilers read.
-dontwarn org.jspecify.annotations.**
