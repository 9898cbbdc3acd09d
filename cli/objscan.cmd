@echo off
rem Runs the objscan command from this checkout on Windows, and first builds it if it is missing.
rem Honours JAVA_HOME and JAVA_OPTS. Exits with 3 if the command cannot be built.
setlocal DisableDelayedExpansion
set "OBJSCAN_JAR=%~dp0target\objscan.jar"
set "OBJSCAN_JAVA=java"
if defined JAVA_HOME set "OBJSCAN_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%OBJSCAN_JAR%" goto run

pushd "%~dp0.."
call mvn -B -q -Dquick -Dmaven.test.skip=true -pl cli -am package <nul 1>&2
set "OBJSCAN_BUILD=%ERRORLEVEL%"
popd
if "%OBJSCAN_BUILD%"=="0" goto run
echo objscan: the build failed; it needs Maven and JDK 17 or later 1>&2
exit /b 3

:run
"%OBJSCAN_JAVA%" -XX:MaxRAMPercentage=75 %JAVA_OPTS% -jar "%OBJSCAN_JAR%" %*
exit /b %ERRORLEVEL%
