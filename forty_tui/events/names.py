"""Names enough for the largest hall, and one over in case the player has one of them."""

_NAMES = """
    Agnes Aileen Áine Aisling Alice Angela Annie Aoife Bernie Betty Biddy Breda Bríd Carmel
    Cáit Ciara Cissie Clare Clodagh Colette Cora Deirdre Delia Dolores Doreen Dympna Edel Eileen
    Eilís Eithne Ellen Emer Ena Esther Evelyn Fidelma Fiona Frances Gertie Gráinne Greta Hannah
    Helen Hilda Imelda Ita Jenny Joan Josie Julia Kitty Lena Lily Lizzie Madge Maeve Maggie Máire
    Mairéad Mamie Marian Mary Maura Maureen May Molly Mona Nancy Nellie Niamh Noreen Nora Nuala
    Olive Oonagh Orla Patsy Pauline Peg Philo Rita Róisín Rose Sadie Sheila Sinéad Siobhán Tess
    Úna Vera
    Aidan Alfie Andy Barry Bart Ben Bertie Billy Brendan Brian Cathal Charlie Christy Cian Ciarán
    Colm Con Conor Cormac Cyril Dan Darragh Davy Declan Denis Dermot Des Dinny Dónal Donie Éamon
    Eddie Enda Eoin Eugene Fergal Fergus Finbar Fintan Frank Gerry Gus Harry Hugh Jack Jerome Jim
    Joe Johnny Kevin Larry Leo Liam Lorcan Louis Luke Malachy Martin Matt Maurice Mick Miley
    Mossie Ned Niall Noel Oisín Ollie Oscar Owen Packie Paddy Pádraig Pascal Peadar Pierce Ray
    Richie Rónán Rory Séamus Seán Shane Tadhg Terry Tim Tom Tony Vinny Willie
"""
NAMES = tuple(_NAMES.split())
