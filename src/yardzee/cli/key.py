"""`yardzee key`: show or renew the household key."""

import json
from typing import Annotated

from yardzee.cli.options import FLAG, JsonOption
from yardzee.folders import data_folder
from yardzee.web import last_address, terminal
from yardzee.web.household_key import HouseholdKey
from yardzee.web.network import household_link


def key(
    *,
    renew: Annotated[bool, FLAG] = False,
    as_json: JsonOption = False,
) -> None:
    """Show the household's link and key, or make new ones.

    ```
    yardzee key
    yardzee key --renew
    ```

    Parameters
    ----------
    renew
        Make a new key. Every phone, guest link and watch link is shut out at once.
    """
    folder = data_folder()
    household_key = HouseholdKey(folder)
    current = household_key.renew() if renew else household_key.current()
    link = household_link(last_address.recall(folder).base_url(), current)
    if as_json:
        print(json.dumps({"key": current, "url": link}))
        return
    if renew:
        print("The key is new, and the old links no longer work. Scan this on each phone.\n")
    terminal.show_qr(link)
    print(f"\nLink: {link}\nKey:  {current}")
