@echo off
rem Double-click this to start Yardzee on Windows. docs\computers.md has the steps.
rem Keep this file in ASCII, and its paths relative: cmd trips on some signs in a folder's name.
setlocal DisableDelayedExpansion
title Yardzee
pushd "%~dp0"
if not exist scripts\install.py goto not_unpacked

set PYTHON_FOUND=
call :try .venv\Scripts\python.exe
if not defined PYTHON_FOUND echo Looking for Python ...
rem 3.13 has the widest choice of libraries.
call :try py -3.13
call :try py
call :try python
call :try python3
for %%V in (3.15 3.14 3.12 3.11) do call :try py -%%V
rem The installer puts Python on the PATH only if a box is ticked.
for %%V in (313 315 314 312 311) do call :try "%LOCALAPPDATA%\Programs\Python\Python%%V\python.exe"
if not defined PYTHON_FOUND goto no_python

call %PYTHON_FOUND% scripts\install.py run
if not "%ERRORLEVEL%"=="0" goto failed
.venv\Scripts\python.exe -P -m yardzee serve %*
if not "%ERRORLEVEL%"=="0" goto failed
popd
exit /b 0

:try
if defined PYTHON_FOUND goto :eof
call %* scripts\install.py --suits <nul >nul 2>nul
if "%ERRORLEVEL%"=="0" set PYTHON_FOUND=%*
goto :eof

:not_unpacked
echo This file works only inside Yardzee's folder.
echo If that is still a ZIP file, right-click it and choose Extract All.
echo Then double-click this file in the new folder.
goto failed

:no_python
echo.
echo Yardzee needs Python 3.11 or newer, 64-bit. It is free:
echo.
echo   1. Go to https://www.python.org/downloads/ in your browser.
echo   2. Download Python, open the download, and choose Install.
echo   3. Double-click this file again.
echo.
echo On a computer with an ARM processor, take "Windows installer (64-bit)", not ARM64.

:failed
echo.
pause
popd
exit /b 1
