@echo off
rem Runs the objscan command from this checkout on Windows, and first builds it if it is missing.
rem Honours JAVA_HOME and JAVA_OPTS. Exits with 3 if the command cannot be built or started.
setlocal DisableDelayedExpansion
set "OBJSCAN_JAR=%~dp0target\objscan.jar"
set "OBJSCAN_JAVA=java"
if defined JAVA_HOME set "OBJSCAN_JAVA=%JAVA_HOME:"=%\bin\java.exe"

rem This starts no JVM, and prints a line such as: openjdk full version "25.0.3+9"
"%OBJSCAN_JAVA%" -fullversion 2>&1 | findstr /r /c:"version .2[5-9]" /c:"version .[3-9][0-9]" >nul
if errorlevel 1 (
  echo objscan: Java 25 or later is needed; install it, or set JAVA_HOME to a newer JDK 1>&2
  exit /b 3
)
if exist "%OBJSCAN_JAR%" goto run

pushd "%~dp0.."
call mvn -B -q -Dquick -Dmaven.test.skip=true -pl cli -am package <nul 1>&2
set "OBJSCAN_BUILD=%ERRORLEVEL%"
popd
if "%OBJSCAN_BUILD%"=="0" goto run
echo objscan: the build failed; it needs Maven 3.10 and a JDK 1>&2
exit /b 3

:run
"%OBJSCAN_JAVA%" -Xlog:disable -XX:MaxRAMPercentage=75 %JAVA_OPTS% -jar "%OBJSCAN_JAR%" %*
exit /b %ERRORLEVEL%
