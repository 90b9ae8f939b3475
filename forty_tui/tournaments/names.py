"""Bots' names: enough for the largest field of each game, with some over."""

_IRISH = """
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
_ECUADORIAN = """
    Adela Aída Alba Alicia Amparo Anita Beatriz Belén Blanca Carla Carmen Cecilia Charo Clara
    Consuelo Cristina Diana Dolores Elena Elsa Elvira Esther Eugenia Fabiola Fanny Gabriela Gladys
    Gloria Graciela Inés Irene Isabel Jimena Judith Laura Lola Lorena Lourdes Lucía Luisa Lupe
    Magda Manuela Marcia Mariana Marta Matilde Mercedes Mónica Narcisa Nelly Olga Paola Patricia
    Piedad Pilar Raquel Rocío Rosa Silvia Sonia Susana Teresa Ximena Yolanda Zoila
    Alberto Alfonso Álvaro Andrés Aníbal Arturo Bolívar Byron Carlos César Daniel Darío Diego
    Edgar Edison Eduardo Efraín Eloy Ernesto Esteban Fabián Fausto Felipe Fernando Galo Germán
    Gonzalo Gustavo Héctor Hernán Hugo Iván Jaime Javier Jorge Juan Julio Lucho Manuel Marcelo
    Marco Mario Mateo Miguel Milton Nelson Oswaldo Pablo Paco Pancho Patricio Pedro Pepe Rafael
    Ramiro Raúl René Rodrigo Rubén Santiago Segundo Telmo Vicente Víctor Vinicio Wilson
"""
NAMES = {"progressive": tuple(_IRISH.split()), "knockout": tuple(_ECUADORIAN.split())}
